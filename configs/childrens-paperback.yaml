# A paperback for children, with its cover, for print on demand: forty-eight little stories and a certificate.
version: 2
title: Amazing Animal Mazes
subtitle: Forty-eight puzzles for young explorers
author: The mazebook project
seed: first edition
paper: 8.5x11in
print: kdp
stock: white
blank_backs: true
answers: {per_page: 6}

template: classroom
style: {heading: running, name_line: false, date_line: false}

cover:
  colour: "#0e8fb3"
  blurb: |
    Help the turtle find the sea, and the rabbit find its lunch!

    Forty-eight mazes start wide and easy, and grow with your child. Each has a page to itself with a blank back, so felt pens are welcome. The pictures are there to colour in, and a certificate waits at the end.

front_pages: [belongs-to]
back_pages: [certificate]

sections:
  - {title: Time to eat, theme: animals, count: 16, level: {from: 1.5, to: 3}}
  - {title: In the garden, theme: spring, count: 16, level: {from: 3, to: 4}}
  - {title: Under the sea, theme: sea, count: 16, level: {from: 4, to: 5.5}}

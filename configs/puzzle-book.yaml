# A paperback for adults, with its cover, for print on demand: 100 mazes of rising difficulty.
version: 3
title: One Hundred Mazes
subtitle: From a stroll to an expedition
author: The mazebook project
seed: first edition
paper: 8.5x11in
print: kdp
stock: cream

cover:
  blurb: |
    One hundred mazes, each a little harder than the last.

    Begin with a stroll through the squares, go on to tilings, jumps, rings and silhouettes, cross the bridges, climb the stairs, and end with a long way home that may take you all evening.

    Every maze has one right answer, and every answer is at the back.

front_pages:
  - text: |
      Made with mazebook.
      Every maze in this book has one right answer.
  - belongs-to
  - title: How to use this book
    text: |
      Enter each maze at Start, and find your way to Finish without crossing a wall.

      The dots above a maze show its level, from one to ten. Each maze is a little more work than the one before. If you are stuck, the answers are at the back.

sections:
  - {title: First Steps, count: 24, level: {from: 2, to: 4.5}, per_page: 4}
  - {title: Tilings, count: 18, level: {from: 4.6, to: 5.8}, grid: [hex, octagon, pentagon], per_page: 2}
  - {title: Leaps and Bounds, count: 6, jump: {moves: 12}, per_page: 2}
  - {title: Round and Round, count: 10, level: {from: 5.9, to: 6.9}, grid: circle}
  - title: Silhouettes
    count: 12
    level: {from: 7, to: 7.8}
    shape: [heart, apple, house, fish, cat, star, tree, moon, diamond, flower, rabbit, butterfly]
  - {title: Over and Under, count: 8, level: {from: 7.9, to: 8.2}, weave: 60%}
  - {title: Upstairs and Down, count: 8, level: {from: 8.2, to: 8.5}, floors: 4}
  - {title: The Long Way, count: 14, level: {from: 8.6, to: 10}}

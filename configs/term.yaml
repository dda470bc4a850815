# Twelve weeks for a class in three groups, from the school's register and one file of words.
# To check the names:   mazebook pupils configs/term.yaml
# To reprint a packet:  mazebook configs/term.yaml --book "Week 3" --pupil Amina
version: 3
title: $book for $name
seed: autumn term
class: {file: register.xlsx, groups: Group}
books: {count: 12, name: Week $number}
sections:
  - {for: Red, level: 2}
  - {for: [Blue, Green], level: 4}
  - title: Spellings
    trail: {spell: {file: words.csv}}
    level: 4.5
    per_page: 2

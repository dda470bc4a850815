# A week of mazes for a class, from a gentle start to a real challenge.
version: 2
title: Friday Mazes
seed: week 1
paper: a4

sections:
  - title: Warm-up
    count: 4
    level: {from: 2, to: 3.5}
    per_page: 2

  - title: Help them home
    count: 3
    level: {from: 4, to: 5.5}
    icons:
      - [mouse, cheese]
      - [bee, flower]
      - [rocket, planet]

  - title: The challenge
    count: 1
    level: 7

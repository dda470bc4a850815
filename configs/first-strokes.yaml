# A first book of pencil control: from straight lines to spirals, on paths that narrow.
version: 3
title: My First Lines
template: picture-book
seed: first strokes
answers: none

defaults:
  route: tracing
  guide: true
  path_width: {from: 15mm, to: 9mm}

sections:
  - {stroke: line, theme: animals}
  - {stroke: wave, theme: sea}
  - {stroke: zigzag, theme: dinosaurs}
  - {stroke: arches, theme: farm}
  - {stroke: loops, theme: vehicles}
  - {stroke: spiral, theme: spring}
  - {stroke: [wave, zigzag, arches, loops], count: 8, per_page: 4, theme: jungle, guide: false, path_width: 8mm}

back_pages: [certificate]

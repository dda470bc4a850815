description: A puzzle book with cover, title page, contents, section openers and running heads
extends: classroom

font: Noto Serif
heading_font: Noto Serif
text_size: 10pt

accent_colour: "#22335c"
ground_colour: "#d4d4d4"
solution_colour: "#c9472a"

margin: 14mm
gutter: 6mm

wall_weight: 10%
cells: 300

heading: running
footer: ""
instruction: ""

name_line: false
date_line: false
show_level: true

cover: true
contents: true
title_page: true
section_openers: true

description: The maze alone, with its number
extends: classroom

font: Noto Sans
heading_font: Noto Sans
text_size: 8pt

accent_colour: "#000000"

margin: 13mm

wall_weight: 6%
cells: 300

heading: none
footer: ""
instruction: ""

name_line: false
date_line: false
show_page: false
show_seed: false

answers_per_page: 6

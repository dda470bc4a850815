description: Type of 18 pt and up, heavy walls, wide corridors and large answers
extends: classroom

font: Noto Sans
heading_font: Noto Sans
text_size: 18pt
min_text_size: 18pt

accent_colour: "#000000"

margin: 13mm

wall_weight: 17%
min_path_width: 12mm
cells: 80

heading: running
instruction: ""

name_line: false
date_line: false

answers_per_page: 2

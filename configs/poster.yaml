# A maze for the classroom wall, on four sheets of A4. Print it at actual size.
version: 3
title: The Big Maze
seed: wall
print: poster
sheets: 2x2
style: {name_line: false, date_line: false, show_page: false}

sections:
  - {icons: [{picture: rocket}, {picture: ringed-planet}], grid: octagon, level: 6.5}

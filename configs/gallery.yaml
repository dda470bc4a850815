# Every algorithm and grid, and many shapes and looks, to choose from by eye.
version: 3
title: A Gallery of Mazes
seed: 1
answers: {place: back, per_page: 6}

sections:
  - title: Algorithms
    algorithm: [growing-tree, backtracker, prim, hunt-and-kill, eller, division, kruskal, wilson,
                aldous-broder, binary-tree, sidewinder]
    size: 15x15
    shade: true
    per_page: 6

  - {title: Hexagons, grid: hex, level: 6}
  - {title: Triangles, grid: triangle, level: 7}
  - {title: Octagons and pentagons, count: 2, grid: [octagon, pentagon], level: 5, per_page: 2}
  - {title: Pebbles, grid: organic, level: 6}
  - {title: Rings, grid: circle, level: 6, icons: [key, chest]}

  - title: Shapes
    count: 16
    shape: [apple, boat, butterfly, car, cat, diamond, dinosaur, fish, flower, heart, house, moon,
            rabbit, rocket, star, tree]
    per_page: 4

  - {title: Words, count: 2, shape: [{text: MAZE}, {text: "2027"}], per_page: 2}
  - {title: A shape on any grid, count: 2, grid: hex, shape: [fish, heart], per_page: 2}
  - {title: Loops, loops: 60%, size: 18x22, ends: farthest}
  - {title: Over and under, weave: 80%, size: 13x15, icons: [rabbit, carrot]}
  - {title: Tubes, grid: circle, look: tubes, size: 8}
  - {title: More tubes, count: 2, grid: hex, look: tubes, ends: random, per_page: 2}

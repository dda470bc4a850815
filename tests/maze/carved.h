// Mazes for tests, by an algorithm's name.
#pragma once

#include <algorithm>

#include "base/random.h"
#include "maze/algorithms.h"
#include "maze/maze.h"

namespace mazebook {

inline const Algorithm& algorithm_named(std::string_view name) {
    return *std::ranges::find(algorithms(), name, &Algorithm::name);
}

inline Maze carved(const Grid& grid, std::string_view algorithm, const Strategy& strategy, int seed) {
    Maze maze(grid);
    Random random = Random().derive(seed);
    algorithm_named(algorithm).carve(maze, strategy, random);
    return maze;
}

inline int passage_count(const Maze& maze) {
    int ends = 0;
    for (Cell cell = 0; cell < maze.grid().cell_count(); ++cell) ends += std::popcount(maze.passages(cell));
    return ends / 2;
}

}  // namespace mazebook

// A record of Growing Tree at work, and what its list held at any moment.
#pragma once

#include <vector>

#include "maze/maze.h"

namespace mazebook {

// A cell that was taken from the list. The first pick's cell began the list.
struct Pick {
    static constexpr int kDropped = -1;

    Cell cell = kNoCell;
    int side = kDropped;  // that it carved through, unless it had no new neighbour and left the list
};

// Just before a pick that carves.
struct Moment {
    Maze maze;
    std::vector<Cell> visited;  // in the order of their carving
    std::vector<Cell> list;     // the oldest first
    Edge next;                  // the picked cell, and the wall that it is about to open
};

// Every cell, in the order in which it was carved.
std::vector<Cell> carving_order(const Grid& grid, const std::vector<Pick>& picks);
// With that many cells visited: one or more, and not all.
Moment moment_of(const Grid& grid, const std::vector<Pick>& picks, int visited);

}  // namespace mazebook

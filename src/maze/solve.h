// Shortest routes, by a breadth-first search that takes sides in their order.
#pragma once

#include <vector>

#include "maze/maze.h"

namespace mazebook {

struct SearchTree {
    std::vector<Cell> order;    // the root first, and every cell after its parent
    std::vector<Edge> entries;  // for each cell, the parent and the parent's side that leads to it
    std::vector<int> depths;    // steps from the root; -1 if there is no way

    // The cells from the root to the target.
    std::vector<Cell> route_to(Cell target) const;
};

SearchTree search_from(const Maze& maze, Cell root);

}  // namespace mazebook

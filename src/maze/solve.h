// Shortest routes, by a breadth-first search that takes sides in their order.
#pragma once

#include <span>
#include <vector>

#include "maze/maze.h"

namespace mazebook {

struct SearchTree {
    std::vector<Cell> order;    // the roots first, and every cell after its parent
    std::vector<Edge> entries;  // for each cell, the parent and the parent's side that leads to it
    std::vector<int> depths;    // steps from the root; -1 if there is no way

    // The cells from the root to the target.
    std::vector<Cell> route_to(Cell target) const;
};

SearchTree search_from(const Maze& maze, Cell root);
// From several roots at once. A cell among the `stops` can be entered, but not left.
SearchTree search_from(const Maze& maze, std::span<const Cell> roots, std::span<const Cell> stops);

}  // namespace mazebook

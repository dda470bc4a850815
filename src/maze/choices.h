// What a route gives a solver to decide. docs/levels.md has the definitions.
#pragma once

#include "maze/solve.h"

namespace mazebook {

struct Choices {
    int decisions = 0;
    bool has_trap = false;
    bool ends_early = false;   // a quarter of the cells or more lie beyond the finish
    bool hugs_border = false;  // 70% of the route or more
    bool winds = false;

    // How many more decisions, and other things, a puzzling maze of that whole level would need.
    int shortfall(int level) const;
};

// Of the route from the tree's root to the finish.
Choices choices_of(const Maze& maze, const SearchTree& tree, Cell finish);
// The level of that effort, rounded down, and at least 1.
int whole_level_of(double effort);

}  // namespace mazebook

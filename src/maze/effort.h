// The work of tracing a maze with a pencil, in cells, and its scale of levels. docs/levels.md gives the
// rules.
#pragma once

#include "maze/solve.h"

namespace mazebook {

// From the tree's root to the finish.
double effort_of(const Maze& maze, const SearchTree& tree, Cell finish);

double effort_of_level(double level);
// For reports only: no choice of maze rests on it.
double level_of_effort(double effort);

}  // namespace mazebook

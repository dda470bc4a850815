// The work of tracing a maze with a pencil, in cells, and its scale of levels. docs/levels.md gives the
// rules.
#pragma once

#include "maze/solve.h"

namespace mazebook {

constexpr int kHighestLevel = 12;
// The top of the scale for a section or a book that asks for that level at most.
constexpr int highest_level_for(double level) { return level > 10 ? kHighestLevel : 10; }

// From the tree's root to the finish.
double effort_of(const Maze& maze, const SearchTree& tree, Cell finish);
// A walk from the tree's root, which may turn back. It heads for each cell where it turns, and then for its
// last.
double effort_of_walk(const Maze& maze, const SearchTree& tree, const std::vector<Cell>& walk);
// Of exploring all that a search reached, as if each of its roots began a wrong branch.
double effort_of_dead_ends(const Maze& maze, const SearchTree& tree);

// For each cell off the route, whether the eye cannot dismiss the branch that begins there.
std::vector<bool> counting_cells(const Maze& maze, const SearchTree& tree, const std::vector<Cell>& route);

double effort_of_level(double level);
// For reports only: no choice of maze rests on it.
double level_of_effort(double effort);

}  // namespace mazebook

// The luck of a solver who always heads for the finish. docs/levels.md has the definition.
#pragma once

#include <span>

#include "maze/maze.h"

namespace mazebook {

// The cells that it enters, with the start. It keeps out of those that are `blocked`, and takes no stair.
int greedy_walk(const Maze& maze, Cell start, Cell finish, std::span<const Cell> blocked = {});

}  // namespace mazebook

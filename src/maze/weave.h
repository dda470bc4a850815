// Makes corridors pass under one another.
#pragma once

#include <span>

#include "base/random.h"
#include "maze/maze.h"

namespace mazebook {

// Tunnels under that share of the straight corridors that have room, in a perfect maze of squares, and closes
// as many passages to keep it perfect. So it works after any algorithm. No reserved cell becomes a crossing.
void add_weave(Maze& maze, double share, std::span<const Cell> reserved, Random& random);

}  // namespace mazebook

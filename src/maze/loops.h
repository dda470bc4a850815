// Opens dead ends, so that there is more than one way round.
#pragma once

#include "base/random.h"
#include "maze/maze.h"

namespace mazebook {

// Until that share of the dead ends is gone, or those that are left have no wall that can open.
void add_loops(Maze& maze, double share, Random& random);

}  // namespace mazebook

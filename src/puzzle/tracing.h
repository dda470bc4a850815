// One winding path with no forks, for pencil control.
#pragma once

#include "base/random.h"
#include "base/stop.h"
#include "puzzle/board.h"

namespace mazebook {

// Closes all of the maze but its route, and then lengthens that until it passes through most cells.
void leave_one_path(Maze& maze, const Ends& ends, const CentreRoom& room, Random& random, StopToken stop);

}  // namespace mazebook

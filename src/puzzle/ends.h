// The rules that choose a start and a finish.
#pragma once

#include <vector>

#include "base/random.h"
#include "maze/maze.h"
#include "puzzle/board.h"

namespace mazebook {

inline bool has_ends(const EndsChoice& choice) { return choice != EndsChoice(EndsRule::none); }

// Exits and doors belong to two cells or more.
Ends corner_ends(const Grid& grid, const std::vector<Edge>& exits);
Ends centre_ends(const Grid& grid, const std::vector<Edge>& exits);
Ends random_ends(const Grid& grid, const std::vector<Edge>& doors, Random& random);
Ends farthest_ends(const Maze& maze, const std::vector<Edge>& doors, bool has_loops);

}  // namespace mazebook

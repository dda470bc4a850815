// The rules that choose a start and a finish.
#pragma once

#include <vector>

#include "base/random.h"
#include "maze/maze.h"
#include "puzzle/board.h"

namespace mazebook {

inline bool has_ends(const EndsChoice& choice) { return choice != EndsChoice(EndsRule::none); }

// They differ from maze to maze.
inline bool ends_roam(const EndsChoice& choice) {
    return choice == EndsChoice(EndsRule::farthest) || choice == EndsChoice(EndsRule::random);
}

// At the top or the bottom.
inline bool may_have_door(const MazeOptions& options, Side side) {
    if (const auto* sides = std::get_if<SideEnds>(&options.ends)) return sides->uses(side);
    return side == Side::top || !options.centre_room;
}

// Its marks would stand beside the maze, and so take some of its width.
bool opens_sideways(const Grid& grid, Edge door);

// Exits and doors belong to two cells or more.
Ends corner_ends(const Grid& grid, const std::vector<Edge>& exits, bool from_right);
Ends side_ends(const Grid& grid, const std::vector<Edge>& exits, SideEnds sides);
Ends centre_ends(const Grid& grid, const std::vector<Edge>& exits);
Ends random_ends(const Grid& grid, const std::vector<Edge>& doors, Random& random);
Ends farthest_ends(const Maze& maze, const std::vector<Edge>& doors, bool has_loops);

}  // namespace mazebook

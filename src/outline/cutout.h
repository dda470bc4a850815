// Cells that were cut to a true outline, with the walls between them and the picture around them. Lengths are
// in a grid's unit.
#pragma once

#include <cstddef>
#include <vector>

#include "outline/illustration.h"

namespace mazebook {

// The straight lines from a cell's centre to the middles of its sides keep this far from every other wall.
constexpr double kLeastClearance = 0.31;
// Of one cell, doors among them.
constexpr std::size_t kMostCutSides = 6;

// A wall that a passage or a door may open.
struct CutSide {
    Polyline line;  // clockwise round its cell
    Point middle;   // where a path crosses it
    Point outward;
    int neighbour = -1;  // none for a door
    int back = 0;        // the neighbour's number for the same wall
};

struct CutCell {
    Point centre;
    double room = 0;  // from the centre to the nearest wall, at least
    Region pieces;    // they touch, and do not overlap
    std::vector<CutSide> sides;
    bool on_border = false;
};

// Between two cells, but too short or too awkward for a passage. A cell is -1 where nothing can be reached.
struct FixedWall {
    Polyline line;
    int first = -1;
    int second = -1;
};

struct Cutout {
    std::vector<CutCell> cells;  // passages can join them all
    std::vector<FixedWall> fixed_walls;
    Illustration picture;  // its area's rings are the outer wall
    double rim = 0;        // how much heavier than a wall the outline may be drawn, on its outer side

    Box bounds() const { return bounds_of(picture.everything()).inset(-rim); }
};

}  // namespace mazebook

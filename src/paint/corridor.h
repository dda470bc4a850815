// The centre line of a corridor through one cell, in the grid's units. Tubes and routes both follow it.
#pragma once

#include "frame/path.h"
#include "paint/view.h"

namespace mazebook {

// Each of these goes on from the path's current point, which is the middle of `from`.
void add_bend(Path& path, const Grid& grid, Edge from, int to_side);
void add_way_in(Path& path, const Grid& grid, Edge from);
// From the middle of the cell to the middle of its side.
void add_way_out(Path& path, const Grid& grid, Edge to);

// Amid the bends that join each pair of a cell's `passages`.
Point middle_of_bends(const Grid& grid, Cell cell, SideSet passages);

bool runs_straight(const Grid& grid, Edge from, int to_side);
// Where a cell has most room. In a tube that bends, it is not the middle.
Point heart_of(const View& view, Cell cell);

}  // namespace mazebook

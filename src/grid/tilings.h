// The kinds of grid, a file each. grids.cpp has their table.
#pragma once

#include "grid/grid.h"

namespace mazebook {

Grid square_grid(GridSize size);
Extent square_extent(GridSize size);

Grid hex_grid(GridSize size);
Extent hex_extent(GridSize size);

Grid triangle_grid(GridSize size);
Extent triangle_extent(GridSize size);

Grid circle_grid(GridSize size);
Extent circle_extent(GridSize size);
std::int64_t circle_cell_count(GridSize size);
// Ring 0 is the one cell in the middle.
std::int64_t cells_in_ring(int ring);

// Its corridors are this wide, so that most of the walls between its cells are long enough for a passage.
constexpr double kOrganicPitch = 1.25;
Grid organic_grid(GridSize size);
Extent organic_extent(GridSize size);
// What an organic grid fills when it has no shape.
Illustration pebble(GridSize size);

}  // namespace mazebook

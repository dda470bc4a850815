// The kinds of grid, a file each. grids.cpp has their table.
#pragma once

#include <numbers>

#include "grid/grid.h"

namespace mazebook {

std::vector<Cell> cells_within(const Grid& grid, Cell middle, double reach);
// It suits cells of any form.
std::vector<Cell> round_patch(const Grid& grid, Cell middle, int across);

Grid square_grid(GridSize size);
Extent square_extent(GridSize size);
std::vector<Cell> square_patch(const Grid& grid, Cell middle, int across);

Grid hex_grid(GridSize size);
Extent hex_extent(GridSize size);
std::vector<Cell> hex_patch(const Grid& grid, Cell middle, int across);

Grid triangle_grid(GridSize size);
Extent triangle_extent(GridSize size);
std::vector<Cell> triangle_patch(const Grid& grid, Cell middle, int across);

Grid circle_grid(GridSize size);
Extent circle_extent(GridSize size);
std::vector<Cell> circle_patch(const Grid& grid, Cell middle, int across);
std::int64_t circle_cell_count(GridSize size);
// Ring 0 is the one cell in the middle.
std::int64_t cells_in_ring(int ring);

// From the middle of an octagon to that of a square beside it.
constexpr double kOctagonPitch = 1 + std::numbers::sqrt2 / 2;
Grid octagon_grid(GridSize size);
Extent octagon_extent(GridSize size);

// Of its rows and columns.
constexpr double kPentagonSpacing = std::numbers::sqrt2 * (3 + std::numbers::sqrt3) / 4;
Grid pentagon_grid(GridSize size);
Extent pentagon_extent(GridSize size);

// Its corridors are this wide, so that most of the walls between its cells are long enough for a passage.
constexpr double kOrganicPitch = 1.25;
Grid organic_grid(GridSize size);
Extent organic_extent(GridSize size);
// What an organic grid fills when it has no shape.
Illustration pebble(GridSize size);

}  // namespace mazebook

// Cuts a grid to a true outline.
#pragma once

#include "grid/grid.h"

namespace mazebook {

// Across an outlined corridor in a cut grid, with its two lines. Cells rest on it, and so do seeds.
double cut_corridor_width(GridKind kind);

// The picture lies within the extent of a whole grid of that size. There are no cells if it is too thin. With
// `corridors`, they are laid so that no outlined corridor touches another, or the picture's outline.
Grid cut_grid(GridKind kind, GridSize size, const Illustration& picture, bool corridors = false);

// The cell of a cut grid that lies where the whole grid has its cell of that number. In a shape, it
// is kNoCell if that place is outside.
Cell cut_cell_at(const Grid& grid, int number, bool is_shape);

}  // namespace mazebook

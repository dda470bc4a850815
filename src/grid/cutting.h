// Cuts a grid to a true outline.
#pragma once

#include "grid/grid.h"

namespace mazebook {

// The picture lies within the extent of a whole grid of that size. The cells keep `verge` away from its
// outline. There are none if it is too thin.
Grid cut_grid(GridKind kind, GridSize size, const Illustration& picture, double verge = 0);

// The cell of a cut grid that lies where the whole grid has its cell of that number. In a shape, it
// is kNoCell if that place is outside.
Cell cut_cell_at(const Grid& grid, int number, bool is_shape);

}  // namespace mazebook

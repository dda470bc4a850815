// Joins the separate pieces of a shape, such as the letters of a word.
#pragma once

#include <vector>

#include "grid/grid.h"

namespace mazebook {

// Marks the cells of the shortest bridges that make the marked cells one piece.
void add_bridges(const Grid& whole, std::vector<bool>& keep);

}  // namespace mazebook

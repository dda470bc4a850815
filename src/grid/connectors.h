// Joins the separate pieces of a shape, such as the letters of a word.
#pragma once

#include <vector>

#include "grid/grid.h"

namespace mazebook {

// Marks the cells of the shortest connectors that make the marked cells one piece.
void add_connectors(const Grid& whole, std::vector<bool>& keep);

}  // namespace mazebook

// Where the outer wall may have a gap.
#pragma once

#include <vector>

#include "grid/grid.h"

namespace mazebook {

// The outer edges from which a straight line leads clear of every cell. So none opens into a hole, and each
// has room for an arrow.
std::vector<Edge> find_exits(const Grid& grid);

}  // namespace mazebook

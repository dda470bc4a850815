// Irregular tiles in rows that follow an outline.
#pragma once

#include "outline/tiling.h"

namespace mazebook {

// The Voronoi cells of points set `pitch` apart along inward offsets of the outline. `phase`, from 0 to 1,
// slides the points along them.
Tiling following_tiling(const Region& region, double pitch, double phase);

}  // namespace mazebook

// Makes cells of a tiling that an outline has cut, and finds the walls that passages may cross.
#pragma once

#include "outline/cutout.h"
#include "outline/tiling.h"

namespace mazebook {

// With no doors yet. Of its picture only `tinted` is given: the part of the region that no passage can reach.
// The centre lines of passages that share no cell keep `spacing` apart.
Cutout cells_of(const Tiling& tiling, const Region& region, double spacing);

}  // namespace mazebook

// Where a true outline may have a gap, and what is left of it when it has.
#pragma once

#include <vector>

#include "outline/cutout.h"

namespace mazebook {

// Marks the cells on the border, and gives each a door for every way, of up, down, left and right, in which
// it faces open paper. The cells fill `floor`, which is `verge` inside the picture's area. The
// way to a door keeps `spacing` from the passages of other cells.
void add_doors(Cutout& cutout, const Region& floor, double verge, double spacing);

// The rings as lines, without the doors, each of which is made wider at both ends by `extra`.
std::vector<Polyline> outline_without(const Region& outline, const std::vector<Polyline>& doors,
                                      double extra);

}  // namespace mazebook

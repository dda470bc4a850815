// The solution as one smooth line.
#pragma once

#include <vector>

#include "frame/frame.h"
#include "paint/view.h"

namespace mazebook {

// From the middle of the start cell to the middle of the finish cell, in the grid's units.
std::vector<Point> route_points(const Puzzle& puzzle);
// It runs out to the gaps, and is hidden where it passes under a bridge.
// With no colour to set it apart, a line that is not far heavier than the walls lies on a band that fills the
// path.
Figure route_figure(const View& view, Colour colour, bool in_greys = false);

// Down the middle of a path to trace, but clear of what stands on it.
Fill guide_dots(const View& view, Colour colour);

}  // namespace mazebook

// The corridors of the `tubes` and `paths` looks: outlined, with round bends, and bridges where they cross.
#pragma once

#include <vector>

#include "frame/frame.h"
#include "paint/tint.h"
#include "paint/view.h"

namespace mazebook {

Figure tube_figure(const View& view, Colour colour, const std::vector<Tint>& floors);
// Between the walls of a room among corridors, in the grid's units.
Box room_floor(const CentreRoom& room, const Gauge& gauge);
// From a crossing's middle to the outer edge of its bridge's rails, in the grid's units.
double bridge_reach(const Gauge& gauge);

}  // namespace mazebook

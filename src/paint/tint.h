// Cells that are coloured in an answer.
#pragma once

#include <vector>

#include "base/colour.h"
#include "frame/frame.h"
#include "paint/view.h"

namespace mazebook {

struct Tint {
    Colour colour;
    std::vector<Cell> cells;
};

// Bands from pale at the start to deep at the farthest cell, in an order that survives a grey print.
std::vector<Tint> distance_tints(const Puzzle& puzzle);
// The same bands, from the first cell that was carved to the last. The algorithm can be watched.
std::vector<Tint> order_tints(const Puzzle& puzzle);
// For the `walls` look, before the walls.
void paint_tints(Frame& frame, const View& view, const std::vector<Tint>& tints);

}  // namespace mazebook

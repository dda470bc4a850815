// The boxes of a puzzle that has a label in each and no walls.
#pragma once

#include <vector>

#include "paint/drawing.h"

namespace mazebook {

// In the order of their cells, or copying the page's text would give the route.
std::vector<Label> labels_by_cell(const Puzzle& puzzle);
// The ends stand out, or in an answer the route. `size` is a share of a cell.
void paint_boxes(Frame& frame, const Drawing& drawing, Extent size, const Style& style);

}  // namespace mazebook

// A trail's letters, numbers or items in their cells.
#pragma once

#include <string>
#include <vector>

#include "paint/lettering.h"
#include "paint/view.h"

namespace mazebook {

constexpr double kLeastLabelSize = 8;
// Of a cell's disc, the share that a label may fill.
constexpr double kLabelFill = 0.94;

// The largest size of type at which each of the texts fits a cell.
double largest_label_size(const std::vector<std::string>& texts, const Gauge& gauge,
                          const Lettering& lettering);
void paint_labels(Frame& frame, const View& view, const Lettering& lettering);
// The route's own, on discs over its line, if they can be read at this scale.
void paint_answer_labels(Frame& frame, const View& view, const Lettering& lettering);

}  // namespace mazebook

// A trail's letters, numbers or items in their cells.
#pragma once

#include <memory>
#include <string>

#include "paint/kind_painter.h"
#include "puzzle/kinds/trail.h"

namespace mazebook {

std::shared_ptr<const KindPainter> trail_painter(std::shared_ptr<const Trail> trail, std::string clue,
                                                 bool right_to_left);

}  // namespace mazebook

// Moments of a maze's carving, beside the finished maze.
#pragma once

#include <memory>
#include "paint/kind_painter.h"
#include "puzzle/kinds/stages.h"

namespace mazebook {

std::shared_ptr<const KindPainter> stages_painter(Panels panels);

}  // namespace mazebook

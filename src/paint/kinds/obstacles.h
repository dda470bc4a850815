// Hazards, keys with their doors, and lettered entrances.
#pragma once

#include <memory>
#include "paint/kind_painter.h"

namespace mazebook {

std::shared_ptr<const KindPainter> hazards_painter(std::shared_ptr<const Image> picture);
std::shared_ptr<const KindPainter> locks_painter();
std::shared_ptr<const KindPainter> starts_painter(std::vector<std::string> letters);

}  // namespace mazebook

// A grid of boxes to follow a rule through.
#pragma once

#include <memory>
#include <vector>
#include "paint/kind_painter.h"
#include "puzzle/kinds/follow.h"

namespace mazebook {

// `pictures` are those that the items number.
std::shared_ptr<const KindPainter> follow_painter(const Follow& follow, RuleLine rule,
                                                  std::vector<std::shared_ptr<const Image>> pictures,
                                                  const Lettering& lettering);

}  // namespace mazebook

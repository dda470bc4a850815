// Warns of ink that will not show on the paper.
#pragma once

#include "paint/style.h"

namespace mazebook {

void check_colours(const Style& style, Faults& faults);

}  // namespace mazebook

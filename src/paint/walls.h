// The `walls` look: a line for each closed wall.
#pragma once

#include "frame/frame.h"
#include "paint/view.h"

namespace mazebook {

Figure wall_figure(const View& view, Colour colour);

}  // namespace mazebook

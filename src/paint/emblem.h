// A round maze as an ornament, for covers and openers. It can be solved, and has no answer in the key.
#pragma once

#include "base/random.h"
#include "frame/frame.h"

namespace mazebook {

// As large as the box allows.
void paint_emblem(Frame& frame, const Box& box, int rings, Colour colour, Random random);

}  // namespace mazebook

// Takes the colour out of a page, for printing in black ink.
#pragma once

#include "frame/frame.h"

namespace mazebook {

// Dark colours become pure black, since a printer would draw them as dots.
void turn_to_greys(Frame& frame);

}  // namespace mazebook

// The part of a shape that is wide enough for paths, made into one piece. Lengths are in a grid's unit.
#pragma once

#include "outline/illustration.h"

namespace mazebook {

// Whatever is narrower than `least_width`, such as a tail, leaves the area and is drawn around it. Separate
// pieces, such as letters, are joined by connectors. The area is empty if no part is wide enough.
Illustration with_walkable_area(Illustration picture, double least_width);

}  // namespace mazebook

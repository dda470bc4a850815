// Angles and powers from + - * / alone. The maths library's last digit differs between machines, and one
// digit can make a seed pick another maze.
#pragma once

#include "base/geometry.h"

namespace mazebook {

// The unit vector at a share of a full turn, clockwise from the top.
Point bearing(double turns);
// The direction of a vector in whole degrees, clockwise from the top: 0 to 359.
int heading_of(Point vector);
// e to a power between -10 and 10.
double exponential(double power);

}  // namespace mazebook

// Plain figures that can be told apart when they are small, and with no colour.
#pragma once

#include "frame/path.h"

namespace mazebook {

constexpr int kSymbolCount = 8;

// Each lies within a circle of that diameter.
Path star_at(Point centre, double diameter);
Path symbol_at(int symbol, Point centre, double diameter);

}  // namespace mazebook

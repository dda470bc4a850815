// Loads the font files that a style names.
#pragma once

#include "base/files.h"
#include "paint/style.h"

namespace mazebook {

// Gives each font that is a file its family. Call it before making any typesetter.
void load_fonts(Style& style, const Files& files, Faults& faults);

}  // namespace mazebook

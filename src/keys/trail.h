// Reads a section's `trail`.
#pragma once

#include "keys/reader.h"
#include "puzzle/recipe.h"

namespace mazebook {

Reader<TrailSource> trail_value();

}  // namespace mazebook

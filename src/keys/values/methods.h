// Reads a section's `algorithm` and `strategy`.
#pragma once

#include <vector>

#include "keys/reader.h"
#include "maze/algorithms.h"

namespace mazebook {

Reader<std::vector<const Algorithm*>> algorithms_value();
Reader<std::vector<Strategy>> strategies_value();

}  // namespace mazebook

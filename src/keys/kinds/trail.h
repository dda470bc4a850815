// Reads a section's `trail`.
#pragma once

#include <memory>

#include "keys/reader.h"
#include "plan/kind_spec.h"

namespace mazebook {

Reader<std::shared_ptr<const KindSpec>> trail_value();

}  // namespace mazebook

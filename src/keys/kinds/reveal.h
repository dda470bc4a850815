// Reads a section's `reveal`.
#pragma once

#include <memory>

#include "keys/reader.h"
#include "plan/kind_spec.h"

namespace mazebook {

Reader<std::shared_ptr<const KindSpec>> reveal_value();

}  // namespace mazebook

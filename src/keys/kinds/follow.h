// Reads a section's `follow`.
#pragma once

#include <memory>
#include "keys/reader.h"
#include "plan/kind_spec.h"

namespace mazebook {

Reader<std::shared_ptr<const KindSpec>> follow_value();

}  // namespace mazebook

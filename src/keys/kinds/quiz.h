// Reads a section's `quiz`.
#pragma once

#include <memory>
#include "keys/reader.h"
#include "plan/kind_spec.h"

namespace mazebook {

Reader<std::shared_ptr<const KindSpec>> quiz_value();

}  // namespace mazebook

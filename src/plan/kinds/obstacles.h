// A section's `hazards`, `keys` and `starts`. Each is a count.
#pragma once

#include <memory>
#include "plan/kind_spec.h"

namespace mazebook {

std::shared_ptr<const KindSpec> hazards_spec(int count);
std::shared_ptr<const KindSpec> locks_spec(int count);
std::shared_ptr<const KindSpec> starts_spec(int count);

}  // namespace mazebook

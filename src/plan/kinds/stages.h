// A section's `stages`.
#pragma once

#include <memory>
#include "plan/kind_spec.h"

namespace mazebook {

std::shared_ptr<const KindSpec> stages_spec(int count);

}  // namespace mazebook

// Keys that cannot work together.
#pragma once

#include "plan/spec.h"

namespace mazebook {

void warn_of_overruled_keys(const BookSpec& spec, Faults& faults);
void check_combinations(const BookSpec& spec, const SectionSpec& section, Faults& faults);

}  // namespace mazebook

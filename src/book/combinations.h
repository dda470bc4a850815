// Keys of a section that cannot work together.
#pragma once

#include "book/spec.h"

namespace mazebook {

void check_combinations(const BookSpec& spec, const SectionSpec& section, Faults& faults);

}  // namespace mazebook

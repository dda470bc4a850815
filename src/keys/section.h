// The keys of a section, and the reading of `sections` with their `defaults`.
#pragma once

#include <vector>

#include "keys/reader.h"
#include "plan/spec.h"

namespace mazebook {

const Form& section_form();
// Those that have no fault. `defaults` may be null.
std::vector<SectionSpec> read_sections(const Node& sections, const Node* defaults, Reading& reading);
// For each pupil.
std::int64_t mazes_in(const SectionSpec& section);

}  // namespace mazebook

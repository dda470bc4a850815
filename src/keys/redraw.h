// A section's `redraw`: which of its mazes are drawn afresh, for whom, and in which book.
#pragma once

#include "keys/reader.h"
#include "plan/spec.h"

namespace mazebook {

Form redraw_form();
// Once the rest of the section is read. `is_own` is false where the key comes from `defaults`.
void read_redraws(const Node& node, bool is_own, SectionSpec& section, Reading& reading);

}  // namespace mazebook

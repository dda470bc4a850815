// Who gets a section: its key `for`, and the groups whose words or questions differ.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "keys/reader.h"
#include "plan/spec.h"

namespace mazebook {

Form audience_form();
// Calls `read` once, or once for each group if the section takes rows from a file that has groups. `audience`
// is the section's `for`, or null.
std::vector<SectionSpec> read_for_audience(const Node* audience, Reading& reading,
                                           const std::function<std::optional<SectionSpec>()>& read);
// For a book whose sections had no faults.
void require_mazes_for_everyone(const BookSpec& book, std::size_t sections_written);
// Of pupils who miss the sections of a group because their own is blank or misspelt.
void warn_of_stray_pupils(const BookSpec& book, Faults& faults);

}  // namespace mazebook

// Keys that cannot work together.
#pragma once

#include "plan/spec.h"

namespace mazebook {

void warn_of_overruled_keys(const BookSpec& spec, Faults& faults);
void check_combinations(const BookSpec& spec, const SectionSpec& section, Faults& faults);
void check_combinations_on_each_grid(const BookSpec& spec, const SectionSpec& section, Faults& faults);
bool has_clashing_keys(const SectionSpec& section);

// Its remedies are to remove each of those keys of the section.
Fault clash_of(const Place& place, const std::vector<std::string>& keys, std::string message,
               std::string hint);

// "level cannot go with reveal: REASON", at the first key.
Fault clash(const SectionSpec& section, std::string_view key, std::string_view other,
            std::string_view reason);
void require_ends(const SectionSpec& section, std::string_view key, Faults& faults);
// For a key that shows the carving, and is written as `shown`.
void require_growing_tree(const SectionSpec& section, std::string_view key, std::string_view shown,
                          Faults& faults);

}  // namespace mazebook

// From a book's spec to its plan.
#pragma once

#include <optional>
#include <string>

#include "plan/entries.h"
#include "plan/plan.h"

namespace mazebook {

// Finds every fault that does not need a maze to be made. The spec outlives the plan, which is whole only if
// no error was added. `pupil` is the name after --pupil.
Plan plan_book(const BookSpec& spec, const std::optional<std::string>& pupil, const PlanningContext& context,
               Faults& faults);

}  // namespace mazebook

// Resolves each maze of each packet: its shape, trail, size and level, and its random stream.
#pragma once

#include <functional>

#include "book/plan.h"
#include "puzzle/survey.h"

namespace mazebook {

// What planning draws on. The books of one run share the survey.
struct Workshop {
    const Typesetter& typesetter;
    const Artist& artist;
    Survey& survey;
    std::function<void()> checkpoint;  // called often; it may throw to stop the work
};

// A section with a fault gives no entries.
void add_entries(Plan& plan, const Workshop& workshop, Faults& faults);

}  // namespace mazebook

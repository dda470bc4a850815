// Divides the answers among pages.
#pragma once

#include <vector>

#include "plan/plan.h"

namespace mazebook {

// None if no maze has an answer. A pupil's answers stay on one page where they can.
std::vector<Page> answer_pages(const Plan& plan, const Lettering& lettering);

}  // namespace mazebook

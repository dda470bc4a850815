// The `certificate` page.
#pragma once

#include "plan/plan.h"

namespace mazebook {

// It has the pupil's name in a class set, and otherwise a line for one.
void set_certificate(Frame& frame, const Plan& plan, const Page& page, Box body, const Lettering& lettering);

}  // namespace mazebook

// An entry of `front_pages` or `back_pages`.
#pragma once

#include "plan/plan.h"

namespace mazebook {

// Throws a Refusal if its text cannot fit.
void set_extra_page(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);

}  // namespace mazebook

// The cover, the title page and a section's opener. Each throws a Refusal if its text cannot fit.
#pragma once

#include "plan/plan.h"

namespace mazebook {

void set_cover(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);
void set_title_page(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);
void set_opener(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);

}  // namespace mazebook

// The covers that `cover` dresses. Each throws a Refusal if its text cannot fit.
#pragma once

#include "plan/plan.h"

namespace mazebook {

// The first page of an ordinary book.
void set_dressed_cover(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);
// Back, spine and front on one sheet. It sets the frame's size.
void set_wraparound(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);

}  // namespace mazebook

// The pages that hold no puzzle: cover, title page, section openers and the config's own pages. Each throws
// a Refusal if its text cannot fit.
#pragma once

#include "book/plan.h"

namespace mazebook {

void set_cover(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);
void set_title_page(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);
void set_opener(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);
void set_extra_page(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);

// For pages of text, which unlike a caption should grow with the paper.
double reading_em(const Lettering& lettering, const Box& body);
// Takes its room from the top of the body.
void set_page_title(Frame& frame, Box& body, const std::string& title, const Lettering& lettering);
[[noreturn]] void refuse_overflow(const Place& place);

}  // namespace mazebook

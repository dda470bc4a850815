// The table of contents.
#pragma once

#include <vector>

#include "plan/plan.h"

namespace mazebook {

// As many as the lines need. Their page numbers are filled in later.
std::vector<Page> contents_pages(const Plan& plan, int packet, bool lists_answers,
                                 const Lettering& lettering);
void set_contents(Frame& frame, const Plan& plan, const Document& document, const Page& page,
                  const Lettering& lettering);

}  // namespace mazebook

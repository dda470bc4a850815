// Lays out one page: all of its text, and a place for each of its mazes.
#pragma once

#include <vector>

#include "pages/slot.h"
#include "plan/plan.h"

namespace mazebook {

struct MazePlace {
    int entry = 0;
    Gauge gauge;
    Transform to_page;
    Extent room;  // that the slot has for it, which is too little if the config asks too much
    Marks marks;
    SlotParts parts;
};

// An answer needs its entry's `puzzle` placement. Throws a Refusal where text cannot fit.
std::vector<MazePlace> lay_out_page(Frame& frame, const Plan& plan, const Document& document,
                                    const Page& page, const Lettering& lettering);

}  // namespace mazebook

// One sheet of a poster: its part of the picture, its marks, and its place.
#pragma once

#include "frame/frame.h"
#include "plan/plan.h"

namespace mazebook {

// The frame holds the whole page, and is left holding the sheet of that number, from 0.
void cut_to_sheet(Frame& frame, const Plan& plan, const Page& page, int sheet, const Typesetter& typesetter);

}  // namespace mazebook

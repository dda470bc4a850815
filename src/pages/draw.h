// Draws one side of one sheet from the plan, making its mazes as it goes.
#pragma once

#include "plan/plan.h"

namespace mazebook {

// Once each entry has its maze chosen. `side` counts from 0. Safe on any thread.
Frame draw_side(const Plan& plan, int document, int side, const Typesetter& typesetter, StopToken stop = {});

}  // namespace mazebook

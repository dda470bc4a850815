// Draws afresh the mazes that `redraw` names.
#pragma once

#include <vector>

#include "app/choose.h"

namespace mazebook {

// Once every maze is chosen as if there were no `redraw`, so that no other changes. A fresh maze is none of
// those that are `taken`, and none that was in its place before.
void redraw_mazes(Plan& plan, const std::vector<int>& numbers, TakenMazes& taken, StopToken stop,
                  Faults& faults);

}  // namespace mazebook

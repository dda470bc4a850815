// Finds each entry's maze, so that none repeats within a packet, a book or a series.
#pragma once

#include <map>
#include <string>

#include "app/run_control.h"
#include "plan/plan.h"

namespace mazebook {

// By a packet's owner. The books of one series share it.
using TakenMazes = std::map<std::string, Digests>;

void choose_mazes(Plan& plan, TakenMazes& taken, RunControl& control, Faults& faults);

}  // namespace mazebook

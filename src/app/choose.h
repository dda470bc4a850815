// Finds each entry's maze, so that none repeats within a packet, a book or a series.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/run_control.h"
#include "plan/plan.h"

namespace mazebook {

// By a packet's set of mazes. The books of one series share it.
using TakenMazes = std::map<std::string, Digests>;

// `numbers` are entries, in rising order. They hold all that prerequisites_of() gives for them.
void choose_mazes(Plan& plan, const std::vector<int>& numbers, TakenMazes& taken, RunControl& control,
                  Faults& faults);

// The wanted entries, and the earlier ones that they must not repeat.
std::vector<int> prerequisites_of(const Plan& plan, const std::vector<int>& wanted);
std::vector<int> every_entry(const Plan& plan);

}  // namespace mazebook

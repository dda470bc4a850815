// Finds each entry's maze, so that none repeats within a packet, a book or a series.
#pragma once

#include <map>
#include <string>

#include "app/crew.h"
#include "book/plan.h"

namespace mazebook {

// By a packet's owner. The books of one series share it.
using TakenMazes = std::map<std::string, Digests>;

void choose_mazes(Plan& plan, TakenMazes& taken, Crew& crew, Faults& faults);

}  // namespace mazebook

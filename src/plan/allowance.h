// Takes from a book the figures that plan/room.h needs. No text is measured, so a longer title, another
// language or another machine's fonts never change a maze.
#pragma once

#include "plan/plan.h"
#include "plan/room.h"
#include "puzzle/sizing.h"

namespace mazebook {

double slot_gap(const BookSpec& spec);

Arrangement puzzle_arrangement(const BookSpec& spec, const SectionSpec& section);

// The width over the height of what a slot usually leaves for its maze.
double usual_proportions(const BookSpec& spec, const SectionSpec& section);
// The entry has its recipe, but need not have its size.
Room room_for(const BookSpec& spec, const Entry& entry);
// Whether marks at the sides would leave too narrow a maze, where its ends are free to keep off them.
bool side_doors_crowd(const BookSpec& spec, const Entry& entry);
Allowance allowance_for(const BookSpec& spec, const Entry& entry);

}  // namespace mazebook

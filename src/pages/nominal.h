// The layout with no text measured, from which automatic sizes come. So a longer title, another language or
// another machine's fonts never change a maze.
#pragma once

#include "plan/plan.h"
#include "puzzle/sizing.h"

namespace mazebook {

// Between slots.
double slot_gap(const BookSpec& spec);
Arrangement puzzle_arrangement(const BookSpec& spec, const SectionSpec& section);
// The entry has its recipe, but not yet its size.
Allowance allowance_for(const BookSpec& spec, const Entry& entry);

struct AnswersLayout {
    Arrangement arrangement;
    Extent room;  // for each maze
};

AnswersLayout answers_layout(const BookSpec& spec, int per_page, double aspect);

}  // namespace mazebook

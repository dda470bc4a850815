// Letters in some of a puzzle's boxes. Those on the route are what the pupil hands in.
#pragma once

#include <string>
#include <vector>

#include "paint/drawing.h"
#include "plan/spec.h"

namespace mazebook {

struct CodeRule {
    std::vector<std::string> alphabet;
    int length = 0;  // none for no code
};

// For a section whose puzzles have that size, unless it gives its own. `holds_letters` is true of boxes that
// a code would be confused with. Throws a Refusal.
CodeRule code_rule(const BookSpec& book, const SectionSpec& section, GridSize usual_size, bool holds_letters);
// The puzzle has its route, of which the first `skipped` boxes get no letter.
void add_code(Puzzle& puzzle, const CodeRule& rule, Random random, int skipped = 0);
// Its instruction, and its boxes to write in.
KindText with_code(KindText text, int length, const Style& style);
// Each in a ring, whose middle is `offset` from that of its cell; in an answer, only the route's.
void paint_code(Frame& frame, const Drawing& drawing, Point offset, double radius,
                const Lettering& lettering);

}  // namespace mazebook

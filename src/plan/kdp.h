// The rules for the interior of a book that Amazon KDP prints on demand.
#pragma once

#include "base/units.h"
#include "plan/plan.h"

namespace mazebook {

constexpr int kKdpLeastPages = 24;
constexpr int kKdpMostPages = 828;
constexpr double kKdpLeastText = 7;
constexpr double kKdpLeastLine = 0.75;
constexpr double kKdpBleed = 0.125 * kInch;
constexpr double kKdpFoldClearance = 0.0625 * kInch;
constexpr double kKdpDotsPerInch = 300;

double kdp_inner_margin(int pages);
void check_kdp_style(const BookSpec& spec, Faults& faults);
// Its trim size, its length and its runs of blank pages.
void check_kdp_interior(const BookSpec& spec, const Document& interior, Faults& faults);

// The panels of a cover, as trimmed, on a sheet that has the bleed around them.
struct Wraparound {
    Extent sheet;
    Box front;
    Box spine;
    Box back;
    Box barcode;
    bool may_letter_spine = false;
};

Wraparound wraparound_of(const BookSpec& spec, int pages);

}  // namespace mazebook

// The named sizes of paper, upright.
#pragma once

#include <array>
#include <string_view>

#include "base/geometry.h"
#include "base/units.h"

namespace mazebook {

struct PaperType {
    std::string_view name;
    std::string_view help;
    Extent size;
};

inline constexpr std::array kPapers{
    PaperType{"a0", "841 x 1189 mm", {841 * kMillimetre, 1189 * kMillimetre}},
    PaperType{"a1", "594 x 841 mm", {594 * kMillimetre, 841 * kMillimetre}},
    PaperType{"a2", "420 x 594 mm", {420 * kMillimetre, 594 * kMillimetre}},
    PaperType{"a3", "297 x 420 mm", {297 * kMillimetre, 420 * kMillimetre}},
    PaperType{"a4", "210 x 297 mm", {210 * kMillimetre, 297 * kMillimetre}},
    PaperType{"a5", "148 x 210 mm", {148 * kMillimetre, 210 * kMillimetre}},
    PaperType{"letter", "8.5 x 11 in", {8.5 * kInch, 11 * kInch}},
    PaperType{"legal", "8.5 x 14 in", {8.5 * kInch, 14 * kInch}},
    PaperType{"tabloid", "11 x 17 in", {11 * kInch, 17 * kInch}},
};

}  // namespace mazebook

// The arrow outside a gap.
#pragma once

#include "frame/frame.h"
#include "paint/free_space.h"

namespace mazebook {

constexpr double kArrowLength = 1.35;  // ems
constexpr double kArrowGap = 0.35;

struct Arrow {
    Point tail;
    Point tip;
    double weight = 0;

    Point barb(double side) const { return between(tip, tail, 0.36) + turned(tip - tail) * (0.3 * side); }
    Box bounds() const {
        return Box::around(tail, {}).including(tip).including(barb(-1)).including(barb(1)).inset(-weight / 2);
    }
    bool is_clear(const FreeSpace& space) const {
        const std::array points{
            tail, between(tail, tip), tip, barb(-1), barb(1), between(tip, barb(-1)), between(tip, barb(1))};
        return std::ranges::all_of(
            points, [&](Point at) { return space.is_free(Box::around(at, {weight, weight}), space.area()); });
    }
};

Arrow arrow_at(const View& view, Edge gap, bool leads_in, double em, const FreeSpace& space);
Stroke arrow_stroke(const Arrow& arrow, Colour colour);

}  // namespace mazebook

// The arrow outside a door.
#pragma once

#include <algorithm>
#include <array>

#include "frame/frame.h"
#include "paint/free_space.h"

namespace mazebook {

constexpr double kArrowLength = 1.35;  // ems
constexpr double kArrowGap = 0.35;

struct Arrow {
    Point tail;
    Point tip;
    double weight = 0;
    double head = 0;  // its length; where that is the whole arrow's, there is no shaft

    Point barb(double side) const {
        return tip + (unit(tail - tip) + turned(unit(tip - tail)) * (0.85 * side)) * head;
    }
    Box bounds() const {
        return Box::around(tail, {}).including(tip).including(barb(-1)).including(barb(1)).inset(-weight / 2);
    }
    bool is_clear(const FreeSpace& space) const {
        const std::array points{
            tail, between(tail, tip), tip, barb(-1), barb(1), between(tip, barb(-1)), between(tip, barb(1))};
        return std::ranges::all_of(
            points, [&](Point at) { return space.is_free(Box::around(at, {weight, weight})); });
    }
};

// `size` is that of the type that it would suit.
Arrow arrow_at(const Doorway& door, bool leads_in, double size, const FreeSpace& space);
// Close to the door, and with no shaft.
Arrow arrowhead_at(const Doorway& door, bool leads_in, double size, const FreeSpace& space);
Stroke arrow_stroke(const Arrow& arrow, Colour colour);

}  // namespace mazebook

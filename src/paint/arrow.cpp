#include "paint/arrow.h"

namespace mazebook {
namespace {

constexpr double kArrowHead = 0.48;

// `gap` and `length` are shares of the size. Beside a wall it leans away and gets smaller; only where that is
// not enough does it step back from its door.
Arrow clear_arrow(const Doorway& door, bool leads_in, double size, double gap, double length,
                  const FreeSpace& space) {
    const auto arrow_from = [&](Point near, double own_size) {
        const double weight = std::max(kLeastPuzzleWall, 0.16 * own_size);
        double reach = length * own_size;
        while (reach > 0.55 * own_size &&
               !space.area().inset(weight / 2).contains(near + door.outward * reach))
            reach *= 0.9;
        const Point far = near + door.outward * reach;
        return Arrow{leads_in ? far : near, leads_in ? near : far, weight, kArrowHead * own_size};
    };
    // At a slanting door, the line of the outline holds it off a little, and that is no reason to shrink.
    constexpr int kStepsAtSlant = 5;
    const bool slants = std::abs(door.outward.x * door.outward.y) > 1e-6;
    for (int step = 0; slants && step < kStepsAtSlant; ++step) {
        const Arrow arrow = arrow_from(door.mouth + door.outward * (size * (gap + 0.15 * step)), size);
        if (arrow.is_clear(space)) return arrow;
    }
    constexpr int kMostSteps = 60;
    for (int step = 0; step < kMostSteps; ++step) {
        const Point near = door.mouth + door.outward * (size * (gap + 0.15 * step));
        for (const double share : {1.0, 0.8, 0.62, 0.4}) {
            for (const double lean : {0.0, -0.25, 0.25}) {
                const Arrow arrow = arrow_from(near + turned(door.outward) * (lean * size), share * size);
                if (arrow.is_clear(space)) return arrow;
            }
        }
    }
    return arrow_from(door.mouth + door.outward * (gap * size), 0.3 * size);
}

}  // namespace

Arrow arrow_at(const Doorway& door, bool leads_in, double size, const FreeSpace& space) {
    return clear_arrow(door, leads_in, size, kArrowGap, kArrowLength, space);
}

Arrow arrowhead_at(const Doorway& door, bool leads_in, double size, const FreeSpace& space) {
    return clear_arrow(door, leads_in, size, 0.25, kArrowHead, space);
}

Stroke arrow_stroke(const Arrow& arrow, Colour colour) {
    Path path;
    if (distance(arrow.tail, arrow.tip) > 1.1 * arrow.head) path.add_polyline({arrow.tail, arrow.tip});
    path.add_polyline({arrow.barb(-1), arrow.tip, arrow.barb(1)});
    return {std::move(path), arrow.weight, colour};
}

}  // namespace mazebook

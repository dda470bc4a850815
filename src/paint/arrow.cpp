#include "paint/arrow.h"

namespace mazebook {

// Beside a wall it leans away and gets smaller; only where that is not enough does it step back from its gap.
Arrow arrow_at(const View& view, Edge gap, bool leads_in, double em, const FreeSpace& space) {
    const Point outward = view.grid().outward(gap);
    const Point mouth = view.to_page(view.grid().middle(gap)) + outward * (view.gauge.wall / 2);
    const auto arrow_from = [&](Point near, double size) {
        const double weight = std::max(kLeastPuzzleWall, 0.16 * size);
        double length = kArrowLength * size;
        while (length > 0.5 * size && !space.area().inset(weight / 2).contains(near + outward * length))
            length *= 0.9;
        const Point far = near + outward * length;
        return leads_in ? Arrow{far, near, weight} : Arrow{near, far, weight};
    };
    constexpr int kMostSteps = 60;
    for (int step = 0; step < kMostSteps; ++step) {
        const Point near = mouth + outward * (em * (kArrowGap + 0.2 * step));
        for (const double share : {1.0, 0.8, 0.62}) {
            for (const double lean : {0.0, -0.2, 0.2}) {
                const Arrow arrow =
                    arrow_from(near + turned(outward) * (lean * view.gauge.path()), share * em);
                if (arrow.is_clear(space)) return arrow;
            }
        }
    }
    return arrow_from(mouth + outward * (kArrowGap * em), 0.4 * em);
}

Stroke arrow_stroke(const Arrow& arrow, Colour colour) {
    Path path;
    path.move_to(arrow.tail);
    path.line_to(arrow.tip);
    path.move_to(arrow.barb(-1));
    path.line_to(arrow.tip);
    path.line_to(arrow.barb(1));
    return {std::move(path), arrow.weight, colour};
}

}  // namespace mazebook

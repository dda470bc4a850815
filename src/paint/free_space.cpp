#include "paint/free_space.h"

#include <algorithm>

namespace mazebook {
namespace {

double half_span(Extent size, Point axis) {
    return (std::abs(axis.x) * size.width + std::abs(axis.y) * size.height) / 2;
}

bool line_meets_box(Point from, Point to, const Box& box) {
    const Point along = to - from;
    const Point apart = between(from, to) - box.centre();
    return 2 * std::abs(apart.x) <= box.width + std::abs(along.x) &&
           2 * std::abs(apart.y) <= box.height + std::abs(along.y) &&
           std::abs(cross(along, apart)) <= half_span(box.extent(), turned(along));
}

}  // namespace

FreeSpace::FreeSpace(const View& view, const Box& area, double em)
    : area_(area), maze_(view.box()), em_(em), wall_reach_(view.gauge.wall / 2 + 0.1 * em) {
    for (const auto& [from, to] : view.grid().border())
        border_.push_back({view.to_page(from), view.to_page(to)});
}

bool FreeSpace::touches_wall(const Box& box) const {
    const Box padded = box.inset(-wall_reach_);
    return std::ranges::any_of(border_,
                               [&](const auto& line) { return line_meets_box(line[0], line[1], padded); });
}

bool FreeSpace::is_free(const Box& box, const Box& within) const {
    const Box limits = within.inset(-1e-6);
    return limits.contains(box.corner()) && limits.contains({box.right(), box.bottom()}) &&
           std::ranges::none_of(occupied_,
                                [&](const Box& other) { return other.inset(-0.15 * em_).overlaps(box); }) &&
           !touches_wall(box);
}

std::optional<Box> FreeSpace::find_beside(const Anchors& anchors, Extent size, const Box& within) const {
    const Point outward = anchors.outward;
    const bool upright = std::abs(outward.y) >= std::abs(outward.x);
    const Point away =
        upright ? Point{0, std::copysign(1, outward.y)} : Point{std::copysign(1, outward.x), 0};
    const Point inward = turned(away) * std::copysign(1, dot(turned(away), anchors.leaning));
    for (int slide = 0; slide < 12; ++slide) {
        for (const Point direction : {inward, inward * -1, away}) {
            for (const Box& anchor : anchors.boxes) {
                const double apart =
                    half_span(anchor.extent(), direction) + 0.4 * em_ + half_span(size, direction);
                const double lift =
                    direction == away
                        ? 0
                        : std::max(0.0, half_span(size, away) - half_span(anchor.extent(), away));
                const Point centre = anchor.centre() + direction * apart + away * (lift + 0.25 * em_ * slide);
                // With a wall between the two, the box could lie in a wide cell.
                const Box box = Box::around(centre, size);
                if (is_free(box, within) && !touches_wall(Box::around(anchor.centre(), {}).including(centre)))
                    return box;
            }
        }
    }
    return {};
}

Box FreeSpace::claim_beside(const Anchors& anchors, Extent size) {
    // Marks look best within the maze's own width.
    const Box column{maze_.x, area_.y, maze_.width, area_.height};
    std::optional<Box> box;
    if (std::abs(anchors.outward.y) >= std::abs(anchors.outward.x)) box = find_beside(anchors, size, column);
    if (!box) box = find_beside(anchors, size, area_);
    if (!box) return claim_in_band(anchors.boxes[0].centre(), size);
    occupy(*box);
    return *box;
}

Box FreeSpace::claim_in_band(Point near, Extent size) {
    const double above = area_.y + size.height / 2;
    const double below = area_.bottom() - size.height / 2;
    const double slack = std::max(0.0, area_.width - size.width) / 2;
    const auto at = [&](double x, double y) {
        return Box::around({std::clamp(x, area_.centre().x - slack, area_.centre().x + slack), y}, size);
    };
    const bool upper = near.y < maze_.centre().y;
    Box best = at(near.x, upper ? above : below);
    constexpr int kPlaces = 60;
    // The nearer band first, and in each, left and right in turn.
    for (int place = 0; place < 4 * kPlaces && !is_free(best, area_); ++place) {
        const int step = place % (2 * kPlaces) / 2 * (place % 2 == 0 ? 1 : -1);
        const Box box =
            at(near.x + step * area_.width / kPlaces, (place < 2 * kPlaces) == upper ? above : below);
        if (is_free(box, area_)) best = box;
    }
    occupy(best);
    return best;
}

}  // namespace mazebook

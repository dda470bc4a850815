#include "paint/free_space.h"

#include <algorithm>

namespace mazebook {
namespace {

bool line_meets_box(const Segment& line, const Box& box) {
    const Point along = line.to - line.from;
    const Point apart = between(line.from, line.to) - box.centre();
    return 2 * std::abs(apart.x) <= box.width + std::abs(along.x) &&
           2 * std::abs(apart.y) <= box.height + std::abs(along.y) &&
           std::abs(cross(along, apart)) <= half_span(box.extent(), turned(along));
}

}  // namespace

Box FreeSpace::moved_inside(const Box& box) const {
    return {std::max(area_.x, std::min(box.x, area_.right() - box.width)),
            std::max(area_.y, std::min(box.y, area_.bottom() - box.height)), box.width, box.height};
}

bool FreeSpace::is_free(const Box& box) const {
    const Box limits = area_.inset(-1e-6);
    const Box padded = box.inset(-perimeter_->thickness - 0.1 * em_);
    return limits.contains(box.corner()) && limits.contains({box.right(), box.bottom()}) &&
           std::ranges::none_of(occupied_,
                                [&](const Box& other) { return other.inset(-0.08 * em_).overlaps(box); }) &&
           std::ranges::none_of(perimeter_->lines,
                                [&](const Segment& line) { return line_meets_box(line, padded); });
}

bool FreeSpace::is_in_sight(Point from, Point to) const {
    return std::ranges::none_of(perimeter_->lines,
                                [&](const Segment& line) { return line.crosses({from, to}); });
}

}  // namespace mazebook

#include "outline/region_index.h"

namespace mazebook {

RegionIndex::RegionIndex(const Region& region)
    : bounds_(bounds_of(region)), bands_(static_cast<std::size_t>(bounds_.height) + 1) {
    std::vector<Segment> segments;
    for (const Polyline& ring : region) add_segments(segments, closed(ring));
    for (const Segment& segment : segments) {
        constexpr std::size_t kLongestStretch = 12;
        const Box span = Box::around(segment.from, {}).including(segment.to);
        const int last = band_of(std::max(segment.from.y, segment.to.y));
        for (int band = band_of(span.y); band <= last; ++band) {
            std::vector<Stretch>& stretches = bands_[band];
            if (stretches.empty() || stretches.back().entries.size() == kLongestStretch ||
                stretches.back().entries.back().segment.to != segment.from)
                stretches.push_back({span.x, span.right()});
            Stretch& stretch = stretches.back();
            stretch.left = std::min(stretch.left, span.x);
            stretch.right = std::max(stretch.right, span.right());
            stretch.entries.push_back({segment, span, band_of(span.y)});
        }
    }
}

int RegionIndex::band_of(double y) const {
    return static_cast<int>(std::clamp(y - bounds_.y, 0.0, bounds_.height));
}

bool RegionIndex::contains(Point point) const {
    const auto is_below = [&](Point corner) { return corner.y > point.y; };
    bool inside = false;
    for (const auto& [left, right, entries] : bands_[band_of(point.y)]) {
        // Far more than any rounding.
        constexpr double kClear = 1e-6;
        if (right < point.x - kClear) continue;
        if (left > point.x + kClear) {
            inside ^= is_below(entries.front().segment.from) != is_below(entries.back().segment.to);
            continue;
        }
        for (const Entry& entry : entries) {
            const auto& [from, to] = entry.segment;
            inside ^=
                is_below(from) != is_below(to) && (cross(to - from, point - from) > 0) == (to.y > from.y);
        }
    }
    return inside;
}

template <class Visit>
void RegionIndex::visit_near(const Box& box, Visit visit) const {
    const int first = band_of(box.y);
    const int last = band_of(box.bottom());
    for (int band = first; band <= last; ++band) {
        for (const Stretch& stretch : bands_[band]) {
            if (stretch.left >= box.right() || stretch.right <= box.x) continue;
            for (const Entry& entry : stretch.entries) {
                if (entry.span.overlaps(box) && band == std::max(first, entry.first_band))
                    visit(entry.segment);
            }
        }
    }
}

std::vector<Segment> RegionIndex::near(const Box& box) const {
    std::vector<Segment> found;
    visit_near(box, [&](const Segment& segment) {
        constexpr std::size_t kUsual = 24;
        found.reserve(kUsual);
        found.push_back(segment);
    });
    return found;
}

bool RegionIndex::meets(const Box& box) const {
    bool met = false;
    visit_near(box, [&](const Segment& /*segment*/) { met = true; });
    return met;
}

double RegionIndex::depth(Point point, double most) const {
    double least = most * most;
    visit_near(Box::around(point, {2 * most, 2 * most}),
               [&](const Segment& segment) { least = std::min(least, segment.squared_distance(point)); });
    return contains(point) ? std::sqrt(least) : -std::sqrt(least);
}

double clearance(const std::vector<Segment>& segments, Point point, double most) {
    double least = most * most;
    for (const Segment& segment : segments) least = std::min(least, segment.squared_distance(point));
    return std::sqrt(least);
}

double clearance(const std::vector<Segment>& segments, const Segment& line, double most) {
    double least = most * most;
    const auto gap = [](double a, double b, double c, double d) {
        return std::max({0.0, std::min(a, b) - std::max(c, d), std::min(c, d) - std::max(a, b)});
    };
    for (const Segment& other : segments) {
        if (line.crosses(other)) return 0;
        const Point apart{gap(line.from.x, line.to.x, other.from.x, other.to.x),
                          gap(line.from.y, line.to.y, other.from.y, other.to.y)};
        if (dot(apart, apart) > least + 1e-9) continue;
        least = std::min({least, other.squared_distance(line.from), other.squared_distance(line.to),
                          line.squared_distance(other.from), line.squared_distance(other.to)});
    }
    return std::sqrt(least);
}

}  // namespace mazebook

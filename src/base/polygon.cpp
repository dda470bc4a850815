#include "base/polygon.h"

#include <optional>
#include <utility>

namespace mazebook {

double area_of(const Polyline& ring) {
    double twice = 0;
    for (std::size_t at = 2; at < ring.size(); ++at)
        twice += cross(ring[at - 1] - ring[0], ring[at] - ring[0]);
    return twice / 2;
}

double area_of(const Region& region) {
    double area = 0;
    for (const Polyline& ring : region) area += area_of(ring);
    return area;
}

Point centroid_of(const Polyline& ring) {
    Point moment;
    for (std::size_t at = 2; at < ring.size(); ++at) {
        const Point a = ring[at - 1] - ring[0];
        const Point b = ring[at] - ring[0];
        moment = moment + (a + b) * cross(a, b);
    }
    const double area = area_of(ring);
    return area == 0 ? ring[0] : ring[0] + moment * (1 / (6 * area));
}

bool encloses(const Region& region, Point point) {
    bool inside = false;
    for (const Polyline& ring : region) {
        Point from = ring.back();
        for (const Point to : ring) {
            if ((from.y > point.y) != (to.y > point.y) &&
                (cross(to - from, point - from) > 0) == (to.y > from.y))
                inside = !inside;
            from = to;
        }
    }
    return inside;
}

Box bounds_of(const std::vector<Polyline>& lines) {
    std::optional<Box> bounds;
    for (const Polyline& line : lines) {
        for (const Point point : line) bounds = bounds ? bounds->including(point) : Box::around(point, {});
    }
    return bounds.value_or(Box{});
}

Box bounds_of_line(const Polyline& line) {
    Box bounds = Box::around(line.front(), {});
    for (std::size_t at = 1; at < line.size(); ++at) bounds = bounds.including(line[at]);
    return bounds;
}

std::vector<Polyline> transformed(std::vector<Polyline> lines, const Transform& transform) {
    for (Polyline& line : lines) {
        for (Point& point : line) point = transform(point);
    }
    return lines;
}

Polyline closed(Polyline ring) {
    ring.push_back(ring.front());
    return ring;
}

double length_of(const Polyline& line) {
    double sum = 0;
    for (std::size_t at = 1; at < line.size(); ++at) sum += distance(line[at - 1], line[at]);
    return sum;
}

void add_segments(std::vector<Segment>& segments, const Polyline& line) {
    for (std::size_t at = 1; at < line.size(); ++at) segments.push_back({line[at - 1], line[at]});
}

Polyline divided(const Polyline& line, int steps) {
    const double step = length_of(line) / steps;
    Polyline points{line.front()};
    double passed = 0;
    for (std::size_t at = 1; at < line.size(); ++at) {
        const double span = distance(line[at - 1], line[at]);
        for (auto next = static_cast<int>(points.size()); next < steps && next * step < passed + span; ++next)
            points.push_back(between(line[at - 1], line[at], (next * step - passed) / span));
        passed += span;
    }
    points.resize(steps + 1, line.back());
    return points;
}

Polyline part_of(const Polyline& line, double from, double to) {
    Polyline part;
    double passed = 0;
    for (std::size_t at = 1; at < line.size() && passed < to; ++at) {
        const double span = distance(line[at - 1], line[at]);
        if (span > 0 && passed + span > from) {
            if (part.empty())
                part.push_back(between(line[at - 1], line[at], std::max(0.0, from - passed) / span));
            part.push_back(between(line[at - 1], line[at], std::min(1.0, (to - passed) / span)));
        }
        passed += span;
    }
    return part;
}

Polyline simplified(const Polyline& line, double tolerance) {
    if (line.size() < 3) return line;
    Polyline kept{line.front()};
    std::vector<std::pair<std::size_t, std::size_t>> waiting{{0, line.size() - 1}};
    while (!waiting.empty()) {
        const auto [first, last] = waiting.back();
        waiting.pop_back();
        std::size_t farthest = first;
        double most = tolerance * tolerance;
        for (std::size_t at = first + 1; at < last; ++at) {
            const double apart = Segment{line[first], line[last]}.squared_distance(line[at]);
            if (apart <= most) continue;
            most = apart;
            farthest = at;
        }
        if (farthest == first) {
            kept.push_back(line[last]);
        } else {
            waiting.insert(waiting.end(), {{farthest, last}, {first, farthest}});
        }
    }
    return kept;
}

Region simplified(Region region, double tolerance) {
    for (Polyline& ring : region) {
        ring = simplified(closed(std::move(ring)), tolerance);
        ring.pop_back();
    }
    std::erase_if(region, [](const Polyline& ring) { return ring.size() < 3; });
    return region;
}

}  // namespace mazebook

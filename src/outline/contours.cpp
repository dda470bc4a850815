#include "outline/contours.h"

#include <utility>

#include "outline/clipping.h"

namespace mazebook {
namespace {

// The middles of the pixels' sides, from the top of a pixel that has none above it, keeping the inside on the
// right. It marks the tops that it passes.
Polyline follow_border(const Stencil& stencil, Point start, std::vector<bool>& passed) {
    const auto inside = [&](Point point) {
        return stencil.inside(static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y)));
    };
    constexpr Point kEast{1, 0};
    Polyline ring;
    Point corner = start;
    Point way = kEast;
    do {
        if (way == kEast) passed[static_cast<std::size_t>(corner.y * stencil.width + corner.x)] = true;
        ring.push_back(corner + way * 0.5);
        corner = corner + way;
        if (!inside(corner + (way + turned(way)) * 0.5)) {
            way = turned(way);
        } else if (inside(corner + (way - turned(way)) * 0.5)) {
            way = turned(way) * -1;
        }
    } while (corner != start || way != kEast);
    return ring;
}

// Enough to level a staircase of pixels, and little enough to leave a corner sharp to the eye.
Polyline without_steps(Polyline ring) {
    constexpr int kPasses = 10;
    for (int pass = 0; pass < kPasses; ++pass) {
        const Point first = ring.front();
        Point before = ring.back();
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const Point after = at + 1 < ring.size() ? ring[at + 1] : first;
            before = std::exchange(ring[at], between(ring[at], between(before, after), 2.0 / 3));
        }
    }
    return ring;
}

}  // namespace

Region contours_of(const Stencil& stencil) {
    constexpr std::size_t kMostRings = 200;
    constexpr double kSpeckShare = 0.0005;
    constexpr double kTolerance = 0.35;
    Region rings;
    std::vector<bool> passed(stencil.pixels.size());
    for (int y = 0; y < stencil.height; ++y) {
        for (int x = 0; x < stencil.width; ++x) {
            if (stencil.inside(x, y) && !stencil.inside(x, y - 1) && !passed[y * stencil.width + x])
                rings.push_back(
                    follow_border(stencil, {static_cast<double>(x), static_cast<double>(y)}, passed));
        }
    }
    const auto size = [](const Polyline& ring) { return std::abs(area_of(ring)); };
    const double speck = kSpeckShare * area_of(rings);
    std::erase_if(rings, [&](const Polyline& ring) { return size(ring) < speck; });
    std::ranges::stable_sort(rings, std::ranges::greater(), size);
    rings.resize(std::min(rings.size(), kMostRings));
    for (Polyline& ring : rings) ring = without_steps(std::move(ring));
    return united(simplified(std::move(rings), kTolerance));
}

}  // namespace mazebook

// An organic grid with no shape fills a pebble, whose gentle waves run through every row of cells.
#include <array>

#include "base/exact.h"
#include "grid/cutting.h"
#include "grid/tilings.h"

namespace mazebook {

Illustration pebble(GridSize size) {
    const Extent extent = organic_extent(size);
    const double shorter = std::min(extent.width, extent.height);
    const double radius = 0.3 * shorter;
    const Box inner = Box{0, 0, extent.width, extent.height}.inset(radius);
    const std::array<Point, 4> centres{{{inner.right(), inner.y},
                                        {inner.right(), inner.bottom()},
                                        {inner.x, inner.bottom()},
                                        inner.corner()}};
    constexpr int kQuarterSteps = 48;
    Polyline rounded;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int step = 0; step <= kQuarterSteps; ++step)
            rounded.push_back(centres.at(quarter) +
                              bearing((quarter + static_cast<double>(step) / kQuarterSteps) / 4) * radius);
    }

    const double perimeter = length_of(closed(rounded));
    const int waves = static_cast<int>(perimeter / shorter * 1.7);
    constexpr int kWaveSteps = 48;
    const Polyline even = divided(closed(rounded), waves * kWaveSteps);
    // A narrow maze has no width to spare.
    const double depth = std::max(0.0, 0.022 * (shorter - 2 * kOrganicPitch));
    Polyline ring;
    for (int at = 0; at < waves * kWaveSteps; ++at) {
        const Point before = even[at == 0 ? even.size() - 2 : at - 1];
        const double wave = 1 + bearing(static_cast<double>(at % kWaveSteps) / kWaveSteps).x;
        ring.push_back(even[at] + turned(unit(even[at + 1] - before)) * (depth * wave));
    }
    return {.area = simplified(Region{ring}, 0.0001 * shorter)};
}

Grid organic_grid(GridSize size) { return cut_grid(GridKind::organic, size, pebble(size)); }

Extent organic_extent(GridSize size) { return {size.columns * kOrganicPitch, size.rows * kOrganicPitch}; }

}  // namespace mazebook

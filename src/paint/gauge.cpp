#include "paint/gauge.h"

#include "grid/cutting.h"
#include "outline/cutout.h"

namespace mazebook {

namespace {

double tube_in_units(GridKind grid, Look look, bool cut) {
    if (cut) return cut_corridor_width(grid);
    // Paths leave more between them, so that their ground shows.
    return grid_type(grid).tube * (look == Look::paths ? 0.86 : 1);
}

}  // namespace

double Gauge::tube() const { return tube_in_units(grid, look, cut) * scale; }

double Gauge::path() const { return has_corridors() ? tube() - 2 * wall : scale - wall; }

double Gauge::disc() const {
    return has_corridors() ? path() : 2 * (cut ? kLeastClearance : grid_type(grid).inradius) * scale - wall;
}

Gauge Gauge::scaled_to(double other_scale, double least_wall) const {
    return {grid, look, other_scale, std::max(least_wall, wall * other_scale / scale), cut};
}

Gauge puzzle_gauge(const Style& style, const MazeOptions& options, double scale) {
    // Walls stop growing at this cell, or a toddler's maze would be mostly ink.
    constexpr double kLargestCell = 40;
    const double pitch = grid_type(options.grid).pitch;
    const double cell =
        scale * (options.look != Look::walls ? tube_in_units(options.grid, options.look, options.cut)
                                             : (1 + pitch) / 2);
    const double wall = style.wall_width.value_or(style.wall_weight * (options.illustrated ? 0.6 : 1) *
                                                  std::min(cell, kLargestCell));
    return {options.grid, options.look, scale, std::max(kLeastPuzzleWall, wall), options.cut};
}

double scale_for(const Style& style, const MazeOptions& options, double (Gauge::*measure)() const,
                 double width) {
    double low = 0;
    double high = 65536;
    for (int halving = 0; halving < 40; ++halving) {
        const double middle = (low + high) / 2;
        ((puzzle_gauge(style, options, middle).*measure)() >= width ? high : low) = middle;
    }
    return high;
}

}  // namespace mazebook

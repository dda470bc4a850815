#include "paint/corridor.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace mazebook {
namespace {

// From a side's middle, squarely into the cell, as far as the cell's middle is deep.
Point inward_reach(const Grid& grid, Edge edge) {
    const Point out = grid.outward(edge);
    return out * dot(grid.centre(edge.cell) - grid.middle(edge), out);
}

using Cubic = std::array<Point, 4>;

// It meets both sides squarely, and is an arc of a circle where one exists.
Cubic square_bend(const Grid& grid, Edge from, Edge to) {
    const double cosine = -dot(grid.outward(from), grid.outward(to));
    const double half_cosine = std::sqrt(std::max(0.0, (1 + cosine) / 2));
    // On a circle, a corridor can leave by the side next to the one that it came in by, and must turn deep.
    const double pull = cosine < -0.6 ? 1.3 : 4.0 / 3 * half_cosine / (1 + half_cosine);
    const Point first = grid.middle(from);
    const Point last = grid.middle(to);
    return {first, first + inward_reach(grid, from) * pull, last + inward_reach(grid, to) * pull, last};
}

// A cut cell may be long or crooked, and then only the way past its centre is sure to be clear.
bool grazes_wall(const Grid& grid, Cell cell, const Cubic& curve) {
    constexpr double kClear = 0.2;
    constexpr int kSteps = 12;
    if (grid.cutout() == nullptr) return false;
    const Region& floor = grid.cutout()->cells[cell].pieces;
    for (int step = 2; step <= kSteps - 2; ++step) {
        const auto along = [&](Point from, Point to) { return between(from, to, 1.0 * step / kSteps); };
        const Point before = along(along(curve[0], curve[1]), along(curve[1], curve[2]));
        const Point after = along(along(curve[1], curve[2]), along(curve[2], curve[3]));
        const Point aside = turned(unit(after - before)) * kClear;
        if (!encloses(floor, along(before, after) + aside) || !encloses(floor, along(before, after) - aside))
            return true;
    }
    return false;
}

Cubic bend_curve(const Grid& grid, Edge from, Edge to) {
    const Cubic curve = square_bend(grid, from, to);
    const Point centre = grid.centre(from.cell);
    return grazes_wall(grid, from.cell, curve) ? Cubic{curve[0], centre, centre, curve[3]} : curve;
}

// Halfway along each bend between two of the passages.
std::vector<Point> bend_middles(const Grid& grid, Cell cell, SideSet passages) {
    std::vector<Point> middles;
    for (SideSet from = passages; from != 0; from = without_first(from)) {
        for (SideSet to = without_first(from); to != 0; to = without_first(to)) {
            const auto curve = bend_curve(grid, {cell, first_side(from)}, {cell, first_side(to)});
            middles.push_back((curve[0] + curve[3] + (curve[1] + curve[2]) * 3) * 0.125);
        }
    }
    return middles;
}

// How far a way in runs squarely to its side before it bends toward the cell's middle, as a share of the
// depth.
double square_share(const Grid& grid, Edge edge) {
    if (grid.cutout() != nullptr) return grid.neighbour(edge.cell, edge.side) == kNoCell ? 0.4 : 0;
    const bool is_aslant =
        std::abs(cross(grid.outward(edge), grid.middle(edge) - grid.centre(edge.cell))) > 1e-6;
    return grid.type().rings || is_aslant ? 0.5 : 0;
}

}  // namespace

bool runs_straight(const Grid& grid, Edge from, int to_side) {
    const Edge to{from.cell, to_side};
    // A cut cell may have sides that face each other and are not in line.
    return dot(grid.outward(from), grid.outward(to)) < -1 + 1e-9 &&
           std::abs(cross(grid.outward(from), grid.middle(to) - grid.middle(from))) < 1e-6 &&
           !grazes_wall(grid, from.cell, square_bend(grid, from, to));
}

void add_bend(Path& path, const Grid& grid, Edge from, int to_side) {
    if (runs_straight(grid, from, to_side)) {
        path.line_to(grid.middle({from.cell, to_side}));
        return;
    }
    const Cubic curve = bend_curve(grid, from, {from.cell, to_side});
    path.curve_to(curve[1], curve[2], curve[3]);
}

void add_way_in(Path& path, const Grid& grid, Edge from) {
    if (const double share = square_share(grid, from); share > 0) {
        path.round_corner(grid.middle(from) + inward_reach(grid, from) * share, grid.centre(from.cell));
    } else {
        path.line_to(grid.centre(from.cell));
    }
}

void add_way_out(Path& path, const Grid& grid, Edge to) {
    if (const double share = square_share(grid, to); share > 0) {
        path.round_corner(grid.middle(to) + inward_reach(grid, to) * share, grid.middle(to));
    } else {
        path.line_to(grid.middle(to));
    }
}

Point heart_of(const View& view, Cell cell) {
    const Grid& grid = view.grid();
    const Point centre = grid.centre(cell);
    if (view.gauge.look == Look::walls || view.is_end(cell)) return centre;
    const std::vector<Point> middles = bend_middles(grid, cell, view.puzzle.maze.passages(cell));
    if (middles.empty()) return centre;
    return std::ranges::min(middles, {}, [&](Point middle) { return distance(middle, centre); });
}

Point middle_of_bends(const Grid& grid, Cell cell, SideSet passages) {
    const std::vector<Point> middles = bend_middles(grid, cell, passages);
    return std::accumulate(middles.begin(), middles.end(), Point{}) *
           (1.0 / static_cast<double>(middles.size()));
}

}  // namespace mazebook

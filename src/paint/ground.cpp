#include "paint/ground.h"

#include <algorithm>
#include <limits>
#include <map>

#include "base/exact.h"
#include "outline/clipping.h"
#include "paint/cut_walls.h"

namespace mazebook {
namespace {

bool has_own_ground(const View& view) {
    return view.gauge.look == Look::paths && view.grid().cutout() == nullptr;
}

Region rings_around_cells(const Grid& grid) {
    std::multimap<int, int> onward;
    for (const Edge edge : grid.outer_edges())
        onward.emplace(grid.corners_of(edge)[0], grid.corners_of(edge)[1]);
    Region rings;
    while (!onward.empty()) {
        Polyline& ring = rings.emplace_back();
        for (auto next = onward.begin(); next != onward.end();) {
            const int corner = next->second;
            ring.push_back(grid.corner(corner));
            onward.erase(next);
            next = onward.find(corner);
        }
    }
    return united(rings);
}

Polyline disc_around(const Box& bounds) {
    constexpr int kCorners = 240;
    Polyline disc;
    for (int corner = 0; corner < kCorners; ++corner)
        disc.push_back(bounds.centre() +
                       bearing(1.0 * corner / kCorners) * (bounds.width / 2 + kGroundMargin));
    return disc;
}

Polyline panel_around(const Box& bounds) {
    constexpr double kRounding = 0.2;
    const Box core = bounds.inset(kRounding);
    return grown({{core.corner(),
                   {core.right(), core.y},
                   {core.right(), core.bottom()},
                   {core.x, core.bottom()}}},
                 kGroundMargin + kRounding)
        .front();
}

// A whole grid lies on a disc or a panel. The steps of a shape are rounded off.
Region uncut_ground(const Grid& grid) {
    if (grid.cell_count() < grid.type().cell_count(grid.size())) {
        constexpr double kNotch = 0.9;
        return grown(grown(rings_around_cells(grid), kGroundMargin + kNotch), -kNotch);
    }
    Region ground;
    for (const Box& bounds : grid.copy_bounds())
        ground.push_back(grid.type().rings ? disc_around(bounds) : panel_around(bounds));
    return ground;
}

// How far a ray from within the region runs before it leaves.
double depth_of(const Region& region, Point from, Point direction) {
    double depth = std::numeric_limits<double>::infinity();
    for (const Polyline& ring : region) {
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const Point first = ring[at] - from;
            const Point second = ring[(at + 1) % ring.size()] - from;
            if ((cross(direction, first) > 0) == (cross(direction, second) > 0)) continue;
            const double along = cross(first, second) / cross(direction, second - first);
            if (along > 0) depth = std::min(depth, along);
        }
    }
    return depth;
}

// As wide as from the middle of one of the path's lines to the middle of the other.
Polyline notch_at(const View& view, const Region& ground, Edge door) {
    const Point middle = view.grid().middle(door);
    const Point outward = view.grid().outward(door);
    const Point aside = turned(outward) * ((view.gauge.tube() - view.gauge.wall) / 2 / view.gauge.scale);
    const Point reach = outward * (0.1 + std::max({depth_of(ground, middle - aside, outward),
                                                   depth_of(ground, middle, outward),
                                                   depth_of(ground, middle + aside, outward)}));
    return {middle - aside, middle - aside + reach, middle + aside + reach, middle + aside};
}

}  // namespace

void paint_ground(Frame& frame, const View& view, Colour tint, Colour ink) {
    if (const Cutout* cutout = view.grid().cutout()) {
        frame.items.emplace_back(Fill{region_on_page(view, cutout->picture.area), tint});
        return;
    }
    const Region whole = uncut_ground(view.grid());
    Region notches;
    for (const Edge door : view.doors()) notches.push_back(notch_at(view, whole, door));
    constexpr double kPostRadius = 0.1;
    const Region ground = grown(grown(difference(whole, notches), -kPostRadius), kPostRadius);
    Path outline;
    for (const Polyline& ring : simplified(transformed(ground, view.to_page), 0.04))
        outline.add_polygon(ring);
    frame.items.emplace_back(Fill{outline, tint});
    frame.items.emplace_back(Stroke{std::move(outline), view.gauge.wall, ink});
}

Region covered_by(const View& view) {
    const Cutout* cutout = view.grid().cutout();
    if (cutout == nullptr) return transformed(uncut_ground(view.grid()), view.to_page);
    const Illustration& picture = cutout->picture;
    if (picture.has_artwork()) return transformed(picture.silhouette, view.to_page);
    // Whiskers and strings are lines alone.
    Region all = united(picture.area, picture.tinted);
    for (const Polyline& line : picture.lines) {
        for (const Point point : divided(line, 1 + static_cast<int>(5 * length_of(line))))
            all.push_back({point + Point{-0.1, -0.1}, point + Point{0.1, -0.1}, point + Point{0.1, 0.1},
                           point + Point{-0.1, 0.1}});
    }
    return transformed(united(all), view.to_page);
}

Perimeter perimeter_of(const View& view) {
    const Grid& grid = view.grid();
    const Region ground = has_own_ground(view) ? uncut_ground(grid) : Region{};
    Perimeter perimeter{.thickness = view.gauge.wall / 2};
    if (grid.cutout() != nullptr) perimeter.thickness += rim_of(view) * view.gauge.scale;
    if (ground.empty()) perimeter.lines = grid.border();
    for (const Polyline& ring : ground) add_segments(perimeter.lines, closed(ring));
    for (Segment& line : perimeter.lines) line = {view.to_page(line.from), view.to_page(line.to)};

    const auto doorway = [&](const End& end) {
        const Edge door{end.cell, *end.gap};
        const Point outward = grid.outward(door);
        const double depth = ground.empty() ? 0 : depth_of(ground, grid.middle(door), outward);
        return Doorway{view.to_page(grid.middle(door) + outward * depth) + outward * perimeter.thickness,
                       outward};
    };
    const std::array ends{view.puzzle.ends->start, view.puzzle.ends->finish};
    for (const int which : {0, 1}) {
        if (ends[which].gap) perimeter.doors[which] = doorway(ends[which]);
    }
    for (const End& end : view.puzzle.ways_in) perimeter.ways_in.push_back(doorway(end));
    return perimeter;
}

}  // namespace mazebook

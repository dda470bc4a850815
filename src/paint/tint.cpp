#include "paint/tint.h"

#include <array>
#include <map>

namespace mazebook {
namespace {

// Every side runs clockwise round its cell, so however the outer ones are chained, they wind once round the
// cells.
Path outlines_of(const Grid& grid, const std::vector<Cell>& cells) {
    Path outlines;
    if (const Cutout* cutout = grid.cutout()) {
        for (const Cell cell : cells) {
            for (const Polyline& ring : cutout->cells[cell].pieces) outlines.add_polygon(ring);
        }
        return outlines;
    }
    std::vector<bool> inside(grid.cell_count());
    for (const Cell cell : cells) inside[cell] = true;
    std::multimap<int, Edge> border;  // by first corner
    for (const Cell cell : cells) {
        for (int side = 0; side < grid.side_count(cell); ++side) {
            const Cell other = grid.neighbour(cell, side);
            if (other == kNoCell || !inside[other])
                border.emplace(grid.corners_of({cell, side})[0], Edge{cell, side});
        }
    }
    while (!border.empty()) {
        outlines.move_to(grid.corner(border.begin()->first));
        for (auto next = border.begin(); next != border.end();) {
            const int corner = grid.corners_of(next->second)[1];
            if (grid.is_arc(next->second)) {
                outlines.arc_to(grid.origin_of_corner(corner), grid.corner(corner));
            } else {
                outlines.line_to(grid.corner(corner));
            }
            border.erase(next);
            next = border.find(corner);
        }
        outlines.close();
    }
    return outlines;
}

// `rank` gives each of the cells a number under `ranks`.
template <class Rank>
std::vector<Tint> banded(const std::vector<Cell>& cells, std::size_t ranks, Rank rank) {
    constexpr int kBands = 30;
    constexpr std::array<Colour, 4> kStops{
        {{1, 0.98, 0.8}, {0.76, 0.91, 0.7}, {0.45, 0.78, 0.8}, {0.45, 0.56, 0.85}}};
    std::vector<Tint> tints;
    for (int band = 0; band < kBands; ++band) {
        const double along = (band + 0.5) / kBands * (kStops.size() - 1);
        const auto stop = static_cast<std::size_t>(along);
        tints.push_back({blend(kStops[stop], kStops[stop + 1], along - std::floor(along))});
    }
    for (std::size_t at = 0; at < cells.size(); ++at)
        tints[rank(at) * kBands / ranks].cells.push_back(cells[at]);
    std::erase_if(tints, [](const Tint& tint) { return tint.cells.empty(); });
    return tints;
}

}  // namespace

std::vector<Tint> distance_tints(const Puzzle& puzzle) {
    const SearchTree& tree = puzzle.tree;
    return banded(tree.order, tree.depths[tree.order.back()] + 1,
                  [&](std::size_t at) { return tree.depths[tree.order[at]]; });
}

std::vector<Tint> order_tints(const Puzzle& puzzle) {
    const std::vector<Cell> order = carving_order(puzzle.maze.grid(), puzzle.picks());
    return banded(order, order.size(), [](std::size_t at) { return at; });
}

void paint_tints(Frame& frame, const View& view, const std::vector<Tint>& tints) {
    for (const Tint& tint : tints) {
        Path outlines = outlines_of(view.grid(), tint.cells).transformed(view.to_page);
        // Viewers show a hairline of paper between fills that only touch.
        frame.items.emplace_back(Stroke{outlines, view.gauge.wall, tint.colour});
        frame.items.emplace_back(Fill{std::move(outlines), tint.colour});
    }
}

}  // namespace mazebook

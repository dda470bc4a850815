#include "paint/tint.h"

#include <array>

namespace mazebook {

std::vector<Tint> distance_tints(const Puzzle& puzzle) {
    constexpr int kBands = 30;
    constexpr std::array<Colour, 4> kStops{{{1, 0.98, 0.8}, {0.76, 0.91, 0.7}, {0.45, 0.78, 0.8}, {0.45, 0.56, 0.85}}};
    std::vector<Tint> tints;
    for (int band = 0; band < kBands; ++band) {
        const double along = (band + 0.5) / kBands * (kStops.size() - 1);
        const auto stop = static_cast<std::size_t>(along);
        tints.push_back({blend(kStops[stop], kStops[stop + 1], along - std::floor(along))});
    }
    const SearchTree& tree = puzzle.tree;
    const int farthest = tree.depths[tree.order.back()];
    for (const Cell cell : tree.order) tints[tree.depths[cell] * kBands / (farthest + 1)].cells.push_back(cell);
    std::erase_if(tints, [](const Tint& tint) { return tint.cells.empty(); });
    return tints;
}

void paint_tints(Frame& frame, const View& view, const std::vector<Tint>& tints) {
    const Grid& grid = view.grid();
    for (const Tint& tint : tints) {
        Path outlines;
        for (const Cell cell : tint.cells) {
            outlines.move_to(grid.corner(grid.corners_of({cell, 0})[0]));
            for (int side = 0; side < grid.side_count(cell); ++side) {
                const Point corner = grid.corner(grid.corners_of({cell, side})[1]);
                if (grid.is_arc({cell, side})) {
                    outlines.arc_to({}, corner);
                } else {
                    outlines.line_to(corner);
                }
            }
            outlines.close();
        }
        outlines = outlines.transformed(view.to_page);
        // Viewers show a hairline of paper between fills that only touch.
        frame.items.emplace_back(Stroke{outlines, view.gauge.wall, tint.colour});
        frame.items.emplace_back(Fill{std::move(outlines), tint.colour});
    }
}

}  // namespace mazebook

// The Cairo tiling, turned so that its pentagons stand in rows and columns. The short side is one unit long.
#include <numbers>

#include "grid/tilings.h"

namespace mazebook {
namespace {

// Half of a short side, across and down.
constexpr double kPentagonBulge = std::numbers::sqrt2 / 4;

}  // namespace

Grid pentagon_grid(GridSize size) {
    // It is a square grid in which every second corner is drawn out into a slanting side. Each corner has two
    // numbers, the upper end first.
    const int stride = 2 * (size.columns + 1);
    const auto half_side = [](int column, int row) {
        if ((row + column) % 2 == 0) return Point{};
        return Point{column % 2 == 0 ? -kPentagonBulge : kPentagonBulge, kPentagonBulge};
    };
    std::vector<Point> corners;
    for (int row = 0; row <= size.rows; ++row) {
        for (int column = 0; column <= size.columns; ++column) {
            const Point meeting =
                Point{1.0 * column, 1.0 * row} * kPentagonSpacing + Point{1, 1} * kPentagonBulge;
            corners.insert(corners.end(),
                           {meeting - half_side(column, row), meeting + half_side(column, row)});
        }
    }
    std::vector<Tile> tiles;
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            const int above = row * stride + 2 * column;
            const int below = above + stride;
            // Clockwise from the short side, which is at its top right, bottom right, top left or bottom
            // left.
            const std::array<std::array<std::int32_t, kMostSides>, 4> turns{{
                {above + 2, above + 3, below + 2, below, above},
                {below + 2, below + 3, below, above + 1, above + 2},
                {above + 1, above, above + 2, below + 2, below},
                {below + 1, below, above, above + 3, below + 2},
            }};
            Tile tile{.corners = turns[row % 2 * 2 + column % 2], .sides = 5};
            const Point from = corners[tile.corners[0]];
            const Point to = corners[tile.corners[1]];
            tile.centre = between(from, to) + turned(to - from) * (std::numbers::sqrt3 / 2);
            tiles.push_back(tile);
        }
    }
    return {GridKind::pentagon, size, std::move(corners), std::move(tiles)};
}

Extent pentagon_extent(GridSize size) {
    return {size.columns * kPentagonSpacing + 2 * kPentagonBulge,
            size.rows * kPentagonSpacing + 2 * kPentagonBulge};
}

}  // namespace mazebook

// Octagons and squares in turn, as on a chessboard, beginning with an octagon. Every side is one unit long.
#include "grid/tilings.h"

namespace mazebook {
namespace {

// By how much an octagon is wider than its place in the rows and columns, on each side.
constexpr double kOctagonBulge = (kOctagonPitch - 1) / 2;

}  // namespace

Grid octagon_grid(GridSize size) {
    // Where four places meet, two octagons share a slanting side. Its ends are corners of the two squares.
    const int stride = 2 * (size.columns + 1);
    std::vector<Point> corners;
    for (int row = 0; row <= size.rows; ++row) {
        for (int column = 0; column <= size.columns; ++column) {
            const Point meeting{kOctagonBulge + column * kOctagonPitch, kOctagonBulge + row * kOctagonPitch};
            const Point half{(row + column) % 2 == 0 ? -kOctagonBulge : kOctagonBulge, kOctagonBulge};
            corners.insert(corners.end(), {meeting - half, meeting + half});
        }
    }
    std::vector<Tile> tiles;
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            const int above = row * stride + 2 * column;
            const int below = above + stride;
            const Point centre = Point{column + 0.5, row + 0.5} * kOctagonPitch + Point{1, 1} * kOctagonBulge;
            tiles.push_back(
                (row + column) % 2 == 0
                    ? Tile{centre,
                           {above, above + 2, above + 3, below + 2, below + 3, below + 1, below, above + 1},
                           8}
                    : Tile{centre, {above + 1, above + 3, below + 2, below}, 4});
        }
    }
    return {GridKind::octagon, size, std::move(corners), std::move(tiles)};
}

Extent octagon_extent(GridSize size) {
    return {size.columns * kOctagonPitch + 2 * kOctagonBulge, size.rows * kOctagonPitch + 2 * kOctagonBulge};
}

}  // namespace mazebook

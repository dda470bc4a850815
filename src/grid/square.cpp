#include "grid/tilings.h"

namespace mazebook {

Grid square_grid(GridSize size) {
    const int stride = size.columns + 1;
    std::vector<Point> corners;
    std::vector<Tile> tiles;
    for (int row = 0; row <= size.rows; ++row) {
        for (int column = 0; column <= size.columns; ++column) {
            corners.push_back({static_cast<double>(column), static_cast<double>(row)});
            if (row == size.rows || column == size.columns) continue;
            const int first = row * stride + column;
            tiles.push_back(
                {{column + 0.5, row + 0.5}, {first, first + 1, first + stride + 1, first + stride}, 4});
        }
    }
    return {GridKind::square, size, std::move(corners), std::move(tiles)};
}

Extent square_extent(GridSize size) {
    return {static_cast<double>(size.columns), static_cast<double>(size.rows)};
}

}  // namespace mazebook

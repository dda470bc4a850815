#include "puzzle/copies.h"

#include <algorithm>

namespace mazebook {

Extent Copies::gaps(GridKind kind, Extent one) {
    const double cell = 2 * grid_type(kind).inradius;
    return {0.7 * cell + 0.04 * one.width, cell + 0.07 * one.height};
}

std::vector<Point> Copies::origins(GridKind kind, Extent one) const {
    const Extent gap = gaps(kind, one);
    std::vector<Point> points;
    for (int copy = 0; copy < count; ++copy) {
        const int row = copy / columns;
        const double column = copy % columns + std::max(0, (row + 1) * columns - count) / 2.0;
        points.push_back(
            {(right_to_left ? -column : column) * (one.width + gap.width), row * (one.height + gap.height)});
    }
    return points;
}

Extent Copies::extent(GridKind kind, Extent one) const {
    const Extent gap = gaps(kind, one);
    return {columns * one.width + (columns - 1) * gap.width, rows() * one.height + (rows() - 1) * gap.height};
}

}  // namespace mazebook

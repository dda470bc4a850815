// Copies of one grid that lie side by side in reading order, such as the floors of a building.
#pragma once

#include <vector>

#include "grid/grids.h"

namespace mazebook {

struct Copies {
    int count = 1;
    int columns = 1;
    bool right_to_left = false;

    int rows() const { return (count + columns - 1) / columns; }
    // Between columns, and between rows, where a caption may stand.
    static Extent gaps(GridKind kind, Extent one);
    // A last row that is short is centred.
    std::vector<Point> origins(GridKind kind, Extent one) const;
    Extent extent(GridKind kind, Extent one) const;

    auto operator<=>(const Copies&) const = default;
};

}  // namespace mazebook

// A shape's stencil with its measures, and which of a grid's cells it covers.
#pragma once

#include <string>
#include <vector>

#include "base/stencil.h"
#include "grid/grid.h"

namespace mazebook {

class Silhouette {
public:
    // `name` is for messages. Something in the stencil is inside.
    Silhouette(std::string name, Stencil stencil);

    const std::string& name() const { return name_; }
    double aspect() const { return static_cast<double>(stencil_.width) / stencil_.height; }
    // Not counting specks.
    bool is_one_piece() const { return one_piece_; }
    // With fewer cells it is not recognised; with the comfortable number its details show.
    int least_cells() const;
    int comfortable_cells() const;

    // Where it lies on a whole grid, as large as its proportions allow.
    Box frame(GridKind kind, GridSize size) const;
    // About how many cells it covers there.
    double cells_on(GridKind kind, GridSize size) const;
    bool contains(Point point, const Box& frame) const;
    // The cells that are mostly inside, and connectors that join them into one piece.
    std::vector<bool> cover(const Grid& whole) const;

private:
    std::string name_;
    Stencil stencil_;
    bool one_piece_;
    double area_ = 0;       // in pixels
    double reach_ = 0;      // from the middle to the farthest pixel inside
    double intricacy_ = 0;  // the outline squared, over the area: 12.6 for a disc, more for limbs and letters
};

}  // namespace mazebook

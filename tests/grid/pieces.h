// How many separate pieces a grid has.
#pragma once

#include "base/disjoint_sets.h"
#include "grid/grid.h"

namespace mazebook {

inline int piece_count(const Grid& grid) {
    DisjointSets pieces(grid.cell_count());
    int count = grid.cell_count();
    for (const Edge edge : grid.inner_edges())
        count -= pieces.join(edge.cell, grid.neighbour(edge.cell, edge.side)) ? 1 : 0;
    return count;
}

}  // namespace mazebook

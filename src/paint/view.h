// A puzzle at its place on a page.
#pragma once

#include "paint/gauge.h"
#include "puzzle/puzzle.h"

namespace mazebook {

struct View {
    const Puzzle& puzzle;
    Gauge gauge;
    Transform to_page;  // from the grid's units

    const Grid& grid() const { return puzzle.maze.grid(); }
    Box box() const { return to_page(grid().bounds()); }
    bool is_gap(Edge edge) const { return puzzle.ends && puzzle.ends->has_gap(edge); }
    bool is_end(Cell cell) const {
        return puzzle.ends && (cell == puzzle.ends->start.cell || cell == puzzle.ends->finish.cell);
    }
};

}  // namespace mazebook

// A puzzle at its place on a page.
#pragma once

#include <vector>
#include "paint/gauge.h"
#include "puzzle/puzzle.h"

namespace mazebook {

struct View {
    const Puzzle& puzzle;
    Gauge gauge;
    Transform to_page;  // from the grid's units

    const Grid& grid() const { return puzzle.maze.grid(); }
    Box box() const { return to_page(grid().bounds()); }
    bool is_gap(Edge edge) const { return puzzle.has_gap(edge); }
    std::vector<Edge> doors() const {
        std::vector<Edge> doors = grid().outer_edges();
        std::erase_if(doors, [&](Edge edge) { return !is_gap(edge); });
        return doors;
    }
    bool is_end(Cell cell) const {
        return puzzle.ends && (cell == puzzle.ends->start.cell || cell == puzzle.ends->finish.cell);
    }
};

}  // namespace mazebook

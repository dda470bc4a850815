// Sidewinder: split each row into runs at random, and open one cell of each run upward.
#include "maze/carving.h"

namespace mazebook {

void carve_sidewinder(Maze& maze, Random& random) {
    const int columns = maze.grid().size().columns;
    Cell run_start = 0;
    for (Cell cell = 0; cell < maze.grid().cell_count(); ++cell) {
        const bool top_row = cell < columns;
        const bool row_ends = (cell + 1) % columns == 0;
        if (!row_ends && (top_row || random.below(2) == 0)) {
            maze.open({cell, kRight});
            continue;
        }
        if (!top_row) maze.open({run_start + random.below(cell - run_start + 1), kUp});
        run_start = cell + 1;
    }
}

}  // namespace mazebook

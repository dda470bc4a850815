// Aldous-Broder: walk at random, and open the wall by which each cell is first entered.
#include "maze/carving.h"

namespace mazebook {

void carve_aldous_broder(Maze& maze, Random& random, StopToken stop) {
    const Grid& grid = maze.grid();
    Cell cell = random.below(grid.cell_count());
    for (int unvisited = grid.cell_count() - 1; unvisited > 0;) {
        stop.check();
        const int side = random_side(grid.inner_sides()[cell], random);
        const Cell next = grid.neighbour(cell, side);
        if (maze.passages(next) == 0) {
            maze.open({cell, side});
            --unvisited;
        }
        cell = next;
    }
}

}  // namespace mazebook

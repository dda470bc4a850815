// Wilson's: from each cell outside the maze, walk at random until the maze is hit, and add the walk less its
// loops.
#include "maze/carving.h"

namespace mazebook {

void carve_wilson(Maze& maze, Random& random, StopToken stop) {
    const Grid& grid = maze.grid();
    std::vector<bool> in_maze(grid.cell_count());
    in_maze[random.below(grid.cell_count())] = true;
    // Remembering only the last way out of each cell erases the loops.
    std::vector<std::uint8_t> way_out(grid.cell_count());
    for (Cell first = 0; first < grid.cell_count(); ++first) {
        for (Cell cell = first; !in_maze[cell]; cell = grid.neighbour(cell, way_out[cell])) {
            stop.check();
            way_out[cell] = static_cast<std::uint8_t>(random_side(grid.inner_sides()[cell], random));
        }
        for (Cell cell = first; !in_maze[cell]; cell = grid.neighbour(cell, way_out[cell])) {
            in_maze[cell] = true;
            maze.open({cell, way_out[cell]});
        }
    }
}

}  // namespace mazebook

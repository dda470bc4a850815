#include "maze/loops.h"

#include "maze/carving.h"

namespace mazebook {

void add_loops(Maze& maze, double share, Random& random) {
    const Grid& grid = maze.grid();
    std::vector<Cell> dead_ends;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (maze.is_dead_end(cell)) dead_ends.push_back(cell);
    }
    random.shuffle(dead_ends);
    auto to_open = std::max(1L, std::lround(share * static_cast<double>(dead_ends.size())));
    for (const Cell cell : dead_ends) {
        if (to_open <= 0) break;
        const SideSet walls = sides_toward(grid, cell, [&](Cell other) { return !maze.is_crossing(other); }) &
                              static_cast<SideSet>(~maze.passages(cell));
        if (!maze.is_dead_end(cell) || walls == 0) continue;
        const int side = random_side(walls, random);
        to_open -= maze.is_dead_end(grid.neighbour(cell, side)) ? 2 : 1;
        maze.open({cell, side});
    }
}

}  // namespace mazebook

// Kruskal's: take the walls in a random order, and open each that parts cells not yet connected.
#include "base/disjoint_sets.h"
#include "maze/carving.h"

namespace mazebook {

void carve_kruskal(Maze& maze, Random& random) {
    const Grid& grid = maze.grid();
    std::vector<Edge> walls = grid.inner_edges();
    random.shuffle(walls);
    DisjointSets connected(grid.cell_count());
    for (const Edge wall : walls) {
        if (connected.join(wall.cell, grid.neighbour(wall.cell, wall.side))) maze.open(wall);
    }
}

}  // namespace mazebook

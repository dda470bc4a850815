// Binary tree: every cell opens either upward or to the left. The other way, the route from corner to corner
// would always run along the two open edges.
#include "maze/carving.h"

namespace mazebook {

void carve_binary_tree(Maze& maze, Random& random) {
    const Grid& grid = maze.grid();
    constexpr SideSet kUpOrLeft = side_bit(kUp) | side_bit(kLeft);
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        const SideSet ways = grid.inner_sides()[cell] & kUpOrLeft;
        if (ways != 0) maze.open({cell, random_side(ways, random)});
    }
}

}  // namespace mazebook

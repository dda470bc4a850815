// Binary tree: every cell opens either upward or to the right.
#include "maze/carving.h"

namespace mazebook {

void carve_binary_tree(Maze& maze, Random& random) {
    const Grid& grid = maze.grid();
    constexpr SideSet kUpOrRight = side_bit(kUp) | side_bit(kRight);
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        const SideSet ways = grid.inner_sides()[cell] & kUpOrRight;
        if (ways != 0) maze.open({cell, random_side(ways, random)});
    }
}

}  // namespace mazebook

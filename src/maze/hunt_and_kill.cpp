// Hunt and kill: walk until stuck, then hunt for the first unvisited cell beside the maze and walk on from
// it.
#include <functional>
#include <queue>

#include "maze/carving.h"

namespace mazebook {

void carve_hunt_and_kill(Maze& maze, Random& random) {
    const Grid& grid = maze.grid();
    std::vector<bool> visited(grid.cell_count());
    // The cells that a walk passed by, lowest first. It finds what a scan would, without scanning again.
    std::priority_queue<Cell, std::vector<Cell>, std::greater<>> passed;
    passed.push(random.below(grid.cell_count()));
    while (!passed.empty()) {
        Cell cell = passed.top();
        passed.pop();
        if (visited[cell]) continue;
        const SideSet inward = sides_toward(grid, cell, [&](Cell other) -> bool { return visited[other]; });
        if (inward != 0) maze.open({cell, random_side(inward, random)});

        for (;;) {
            visited[cell] = true;
            const SideSet ways = sides_toward(grid, cell, [&](Cell other) { return !visited[other]; });
            if (ways == 0) break;
            const int side = random_side(ways, random);
            for (SideSet rest = ways ^ side_bit(side); rest != 0; rest = without_first(rest)) {
                passed.push(grid.neighbour(cell, first_side(rest)));
            }
            maze.open({cell, side});
            cell = grid.neighbour(cell, side);
        }
    }
}

}  // namespace mazebook

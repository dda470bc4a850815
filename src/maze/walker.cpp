#include "maze/walker.h"

#include <vector>

namespace mazebook {

int greedy_walk(const Maze& maze, Cell start, Cell finish, std::span<const Cell> blocked) {
    // Rounding must not choose between two that are equally near.
    constexpr double kTie = 1e-6;
    const Grid& grid = maze.grid();
    const Point goal = grid.centre(finish);
    std::vector<Cell> came_from(grid.cell_count(), kNoCell);
    for (const Cell cell : blocked) came_from[cell] = cell;
    came_from[start] = start;
    int entered = 1;
    for (Cell cell = start; cell != finish;) {
        Cell best = kNoCell;
        double least = 0;
        for (SideSet sides = maze.passages(cell); sides != 0; sides = without_first(sides)) {
            const Cell next = maze.beyond(cell, first_side(sides));
            if (came_from[next] != kNoCell) continue;
            const double far = dot(grid.centre(next) - goal, grid.centre(next) - goal);
            if (best != kNoCell && far >= least + (next < best ? kTie : -kTie)) continue;
            best = next;
            least = far;
        }
        if (best == kNoCell && cell == start) break;
        if (best == kNoCell) {
            cell = came_from[cell];
            continue;
        }
        came_from[best] = cell;
        cell = best;
        ++entered;
    }
    return entered;
}

}  // namespace mazebook

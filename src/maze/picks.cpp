#include "maze/picks.h"

namespace mazebook {

std::vector<Cell> carving_order(const Grid& grid, const std::vector<Pick>& picks) {
    std::vector<Cell> order{picks.front().cell};
    for (const auto [cell, side] : picks) {
        if (side != Pick::kDropped) order.push_back(grid.neighbour(cell, side));
    }
    return order;
}

Moment moment_of(const Grid& grid, const std::vector<Pick>& picks, int visited) {
    Moment moment{Maze(grid), {picks.front().cell}};
    std::vector<bool> dropped(grid.cell_count());
    for (const auto [cell, side] : picks) {
        if (side == Pick::kDropped) {
            dropped[cell] = true;
            continue;
        }
        moment.next = {cell, side};
        if (std::ssize(moment.visited) == visited) break;
        moment.maze.open(moment.next);
        moment.visited.push_back(grid.neighbour(cell, side));
    }
    moment.list = moment.visited;
    std::erase_if(moment.list, [&](Cell cell) { return dropped[cell]; });
    return moment;
}

}  // namespace mazebook

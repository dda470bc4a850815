#include "maze/solve.h"

#include <array>

namespace mazebook {

std::vector<Cell> SearchTree::route_to(Cell target) const {
    std::vector<Cell> route(depths[target] + 1);
    for (Cell cell = target; cell != kNoCell; cell = entries[cell].cell) route[depths[cell]] = cell;
    return route;
}

SearchTree search_from(const Maze& maze, Cell root) { return search_from(maze, std::array{root}, {}); }

SearchTree search_from(const Maze& maze, std::span<const Cell> roots, std::span<const Cell> stops) {
    const int count = maze.grid().cell_count();
    SearchTree tree{{roots.begin(), roots.end()}, std::vector<Edge>(count), std::vector<int>(count, -1)};
    tree.order.reserve(count);
    for (const Cell root : roots) tree.depths[root] = 0;
    std::vector<bool> stopped(stops.empty() ? 0 : count);
    for (const Cell stop : stops) stopped[stop] = true;
    for (std::size_t next = 0; next < tree.order.size(); ++next) {
        const Cell cell = tree.order[next];
        if (!stops.empty() && stopped[cell]) continue;
        const auto reach = [&](int side, Cell other) {
            if (tree.depths[other] >= 0) return;
            tree.depths[other] = tree.depths[cell] + 1;
            tree.entries[other] = {cell, side};
            tree.order.push_back(other);
        };
        for (SideSet sides = maze.passages(cell); sides != 0; sides = without_first(sides))
            reach(first_side(sides), maze.beyond(cell, first_side(sides)));
        if (const Cell other = maze.stair_from(cell); other != kNoCell) reach(kNoSide, other);
    }
    return tree;
}

}  // namespace mazebook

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
    auto reached = static_cast<int>(roots.size());
    tree.order.resize(std::max(count, reached));
    for (const Cell root : roots) tree.depths[root] = 0;
    std::vector<bool> stopped(stops.empty() ? 0 : count);
    for (const Cell stop : stops) stopped[stop] = true;
    for (int next = 0; next < reached; ++next) {
        const Cell cell = tree.order[next];
        if (!stops.empty() && stopped[cell]) continue;
        const auto reach = [&](int side, Cell other) {
            if (tree.depths[other] >= 0) return;
            tree.depths[other] = tree.depths[cell] + 1;
            tree.entries[other] = {cell, side};
            tree.order[reached++] = other;
        };
        // Without the way back, the test above all but always goes one way, which the processor foresees.
        const Edge entry = tree.entries[cell];
        SideSet sides = maze.passages(cell);
        if (entry.cell != kNoCell && entry.side != kNoSide)
            sides &= static_cast<SideSet>(~side_bit(maze.grid().back(entry.cell, entry.side)));
        for (; sides != 0; sides = without_first(sides))
            reach(first_side(sides), maze.beyond(cell, first_side(sides)));
        if (const Cell other = maze.stair_from(cell); other != kNoCell) reach(kNoSide, other);
    }
    tree.order.resize(reached);
    return tree;
}

}  // namespace mazebook

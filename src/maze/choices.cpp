#include "maze/choices.h"

#include <algorithm>
#include <array>
#include <vector>

#include "maze/effort.h"

namespace mazebook {
namespace {

constexpr int kLeastBranchDepth = 4;
constexpr int kTrapsFromLevel = 3;

// In cells, with every wall open.
int shortest_walk(Maze bare, Cell start, Cell finish) {
    std::ranges::copy(bare.grid().inner_sides(), bare.passage_sets().begin());
    return search_from(bare, start).depths[finish] + 1;
}

}  // namespace

int Choices::shortfall(int level) const {
    const bool harder = level >= kTrapsFromLevel;
    return std::max(0, std::max(1, level - 1) - decisions) +
           static_cast<int>(
               std::ranges::count(std::array{ends_early, harder && !has_trap, harder && hugs_border}, true));
}

Choices choices_of(const Maze& maze, const SearchTree& tree, Cell finish) {
    const Grid& grid = maze.grid();
    const std::vector<Cell> route = tree.route_to(finish);
    const std::vector<bool> counting = counting_cells(maze, tree, route);
    std::vector<Cell> onward(grid.cell_count(), kNoCell);
    for (std::size_t at = 1; at < route.size(); ++at) onward[route[at - 1]] = route[at];

    Choices choices;
    std::vector<int> depths(grid.cell_count(), 1);  // of the branch that begins at each cell
    std::vector<int> sizes(grid.cell_count(), 1);
    std::vector<bool> decided(grid.cell_count());
    for (std::size_t at = tree.order.size() - 1; at > 0; --at) {
        const Cell cell = tree.order[at];
        const Cell parent = tree.entries[cell].cell;
        depths[parent] = std::max(depths[parent], depths[cell] + 1);
        sizes[parent] += sizes[cell];
        if (onward[parent] == kNoCell || !counting[cell] || depths[cell] < kLeastBranchDepth) continue;
        decided[parent] = true;
        const auto toward = [&](Cell other) { return unit(grid.place(other) - grid.place(parent)); };
        choices.has_trap |= dot(toward(cell) - toward(onward[parent]), toward(finish)) > 1e-9;
    }
    const auto on_border = std::ranges::count_if(route, [&](Cell cell) { return grid.on_border(cell); });
    choices.decisions = static_cast<int>(std::count(decided.begin(), decided.end(), true));
    choices.ends_early = 4 * (sizes[finish] - 1) >= grid.cell_count();
    choices.hugs_border = 10 * on_border >= 7 * std::ssize(route);
    choices.winds = 2 * static_cast<int>(route.size()) >= 7 * shortest_walk(maze, route.front(), finish);
    return choices;
}

int whole_level_of(double effort) {
    int level = 1;
    while (effort >= effort_of_level(level + 1)) ++level;
    return level;
}

}  // namespace mazebook

#include "maze/algorithms.h"

#include "maze/carving.h"

namespace mazebook {
namespace {

template <void (*Carve)(Maze&, Random&)>
void without_strategy(Maze& maze, const Strategy& /*strategy*/, Random& random, StopToken /*stop*/) {
    Carve(maze, random);
}

// The others take time in proportion to their cells, but a random walk has no bound.
template <void (*Carve)(Maze&, Random&, StopToken)>
void random_walk(Maze& maze, const Strategy& /*strategy*/, Random& random, StopToken stop) {
    Carve(maze, random, stop);
}

void with_strategy(Maze& maze, const Strategy& strategy, Random& random, StopToken /*stop*/) {
    carve_growing_tree(maze, strategy, random);
}

void carve_backtracker(Maze& maze, Random& random) {
    carve_growing_tree(maze, Strategy(Rule::newest), random);
}

std::vector<Pick> watch_backtracker(const Grid& grid, const Strategy& /*strategy*/, Random random) {
    return watch_growing_tree(grid, Strategy(Rule::newest), random);
}

constexpr std::array kAlgorithms{
    Algorithm{"growing-tree", "Any texture from winding to bushy, chosen by `strategy`", with_strategy, false,
              true, watch_growing_tree},
    Algorithm{"backtracker", "Long winding corridors and few dead ends", without_strategy<carve_backtracker>,
              false, false, watch_backtracker},
    Algorithm{"prim", "Very many short dead ends, and a direct route", without_strategy<carve_prim>},
    Algorithm{"hunt-and-kill", "Long corridors with longer side branches",
              without_strategy<carve_hunt_and_kill>},
    Algorithm{"eller", "Made a row at a time; whole square grids only", without_strategy<carve_eller>, true},
    Algorithm{"division", "Long straight walls, like rooms; whole square grids only",
              without_strategy<carve_division>, true},
    Algorithm{"kruskal", "An even texture with many short dead ends", without_strategy<carve_kruskal>},
    Algorithm{"wilson", "Every possible maze is equally likely", random_walk<carve_wilson>},
    Algorithm{"aldous-broder", "The same mazes as wilson, by a slower random walk",
              random_walk<carve_aldous_broder>},
    Algorithm{"binary-tree", "A diagonal grain and two open edges; whole square grids only",
              without_strategy<carve_binary_tree>, true},
    Algorithm{"sidewinder", "An upright grain and an open top row; whole square grids only",
              without_strategy<carve_sidewinder>, true},
};

}  // namespace

std::span<const Algorithm> algorithms() { return kAlgorithms; }

}  // namespace mazebook

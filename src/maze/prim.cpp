// Prim's: take a random cell of the frontier, and join it to a random neighbour that is already in the maze.
#include "maze/carving.h"

namespace mazebook {

void carve_prim(Maze& maze, Random& random) {
    enum class State : std::uint8_t { out, frontier, in };
    const Grid& grid = maze.grid();
    std::vector<State> states(grid.cell_count(), State::out);
    std::vector<Cell> frontier{random.below(grid.cell_count())};
    while (!frontier.empty()) {
        std::swap(frontier[random.below(static_cast<int>(frontier.size()))], frontier.back());
        const Cell cell = frontier.back();
        frontier.pop_back();
        states[cell] = State::in;

        const SideSet inward =
            sides_toward(grid, cell, [&](Cell other) { return states[other] == State::in; });
        if (inward != 0) maze.open({cell, random_side(inward, random)});
        SideSet outward = sides_toward(grid, cell, [&](Cell other) { return states[other] == State::out; });
        for (; outward != 0; outward = without_first(outward)) {
            frontier.push_back(grid.neighbour(cell, first_side(outward)));
            states[frontier.back()] = State::frontier;
        }
    }
}

}  // namespace mazebook

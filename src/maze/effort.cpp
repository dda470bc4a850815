#include "maze/effort.h"

#include <cmath>
#include <utility>

#include "base/exact.h"

namespace mazebook {
namespace {

constexpr double kLevelOneEffort = 25;
constexpr double kLogLevelRatio = 0.47000362924573555;  // each level is 1.6 times the last
constexpr int kRightAngle = 90;
constexpr int kBendCost = 3;
// So a stair costs ten cells, for finding its other end, and the eye dismisses no branch that has one.
constexpr int kStairBend = 3 * kRightAngle;

// Kept in whole degrees, so that sums are exact. A cell's cost is in ninetieths.
struct Onward {
    int further_bends = 0;  // on the most winding path onward
    int cost = 0;    // of the walk's steps into it; or else of the steps into the counting cells from here on
    int visit = -1;  // the walk's first
};

int bend_between(const Grid& grid, Edge before, Edge step) {
    if (step.side == kNoSide) return kStairBend;
    if (before.cell == kNoCell || before.side == kNoSide) return 0;
    const int turn = std::abs(grid.heading(step.cell, step.side) - grid.heading(before.cell, before.side));
    return std::min(turn, 360 - turn);
}

int step_cost(int bend) { return kRightAngle + kBendCost * bend; }

// Adds the step into a cell off the walk, whose children are done, and passes its cost up its branch.
void count_wrong_cell(const Grid& grid, const SearchTree& tree, Cell cell, std::vector<Onward>& cells) {
    const Edge step = tree.entries[cell];
    const int bend = bend_between(grid, tree.entries[step.cell], step);
    Onward& here = cells[cell];
    // The eye dismisses a dead end with one bend or none.
    if (here.further_bends > kRightAngle) here.cost += step_cost(bend);
    Onward& above = cells[step.cell];
    if (above.visit >= 0) return;
    above.further_bends = std::max(above.further_bends, here.further_bends + bend);
    above.cost += here.cost;
}

// For each step of a walk, the cell that it is heading for.
std::vector<Cell> goals_along(const std::vector<Cell>& walk) {
    std::vector<Cell> goals(walk.size(), walk.back());
    for (auto at = std::ssize(walk) - 2; at > 0; --at)
        goals[at - 1] = walk[at - 1] == walk[at + 1] ? walk[at] : goals[at];
    return goals;
}

}  // namespace

double effort_of(const Maze& maze, const SearchTree& tree, Cell finish) {
    return effort_of_walk(maze, tree, tree.route_to(finish));
}

double effort_of_walk(const Maze& maze, const SearchTree& tree, const std::vector<Cell>& walk) {
    const Grid& grid = maze.grid();
    std::vector<Onward> cells(grid.cell_count());
    cells[walk.front()] = {.cost = kRightAngle, .visit = 0};
    Edge before;
    for (int at = 1; at < std::ssize(walk); ++at) {
        const Edge step = maze.passage_between(walk[at - 1], walk[at]);
        Onward& here = cells[walk[at]];
        here.cost += step_cost(bend_between(grid, std::exchange(before, step), step));
        if (here.visit < 0) here.visit = at;
    }

    const std::vector<Cell> goals = goals_along(walk);
    double cost = cells[walk.front()].cost;
    for (std::size_t at = tree.order.size() - 1; at > 0; --at) {
        const Cell cell = tree.order[at];
        const Onward& here = cells[cell];
        if (here.visit >= 0) {
            cost += here.cost;
            continue;
        }
        count_wrong_cell(grid, tree, cell, cells);
        const Cell parent = tree.entries[cell].cell;
        const int visit = cells[parent].visit;
        if (visit < 0 || parent == walk.back() || here.cost == 0) continue;
        const auto toward = [&](Cell other) { return unit(grid.place(other) - grid.place(parent)); };
        cost += here.cost * (0.5 + dot(toward(cell) - toward(walk[visit + 1]), toward(goals[visit])) / 4);
    }
    return cost / kRightAngle;
}

double effort_of_dead_ends(const Maze& maze, const SearchTree& tree) {
    std::vector<Onward> cells(maze.grid().cell_count());
    double cost = 0;
    for (auto cell = tree.order.rbegin(); cell != tree.order.rend(); ++cell) {
        if (tree.depths[*cell] == 0) {
            cost += cells[*cell].cost;
        } else {
            count_wrong_cell(maze.grid(), tree, *cell, cells);
        }
    }
    return cost / kRightAngle;
}

std::vector<bool> counting_cells(const Maze& maze, const SearchTree& tree, const std::vector<Cell>& route) {
    std::vector<Onward> cells(maze.grid().cell_count());
    for (const Cell cell : route) cells[cell].visit = 0;
    std::vector<bool> counting(cells.size());
    for (auto cell = tree.order.rbegin(); cell != tree.order.rend(); ++cell) {
        if (cells[*cell].visit >= 0) continue;
        count_wrong_cell(maze.grid(), tree, *cell, cells);
        counting[*cell] = cells[*cell].cost > 0;
    }
    return counting;
}

double effort_of_level(double level) { return kLevelOneEffort * exponential((level - 1) * kLogLevelRatio); }

double level_of_effort(double effort) { return 1 + std::log(effort / kLevelOneEffort) / kLogLevelRatio; }

}  // namespace mazebook

#include "maze/effort.h"

#include <cmath>

#include "base/exact.h"

namespace mazebook {
namespace {

constexpr double kLevelOneEffort = 25;
constexpr double kLogLevelRatio = 0.47000362924573555;  // each level is 1.6 times the last
constexpr int kRightAngle = 90;
constexpr int kBendCost = 3;

// Kept in whole degrees, so that sums are exact. A cell's cost is in ninetieths.
struct Onward {
    int further_bends = 0;  // on the most winding path onward
    int branch_cost = 0;    // of the steps into the counting cells from here on
    bool on_route = false;
};

int bend_into(const Grid& grid, const SearchTree& tree, Cell cell) {
    const Edge step = tree.entries[cell];
    const Edge before = tree.entries[step.cell];
    if (before.cell == kNoCell) return 0;
    const int turn = std::abs(grid.heading(step.cell, step.side) - grid.heading(before.cell, before.side));
    return std::min(turn, 360 - turn);
}

}  // namespace

double effort_of(const Maze& maze, const SearchTree& tree, Cell finish) {
    const Grid& grid = maze.grid();
    const std::vector<Cell> route = tree.route_to(finish);
    std::vector<Onward> cells(grid.cell_count());
    for (const Cell cell : route) cells[cell].on_route = true;

    double cost = kRightAngle;
    for (std::size_t at = tree.order.size() - 1; at > 0; --at) {
        const Cell cell = tree.order[at];
        const Cell parent = tree.entries[cell].cell;
        Onward& here = cells[cell];
        const int bend = bend_into(grid, tree, cell);
        const int step = kRightAngle + kBendCost * bend;
        if (here.on_route) {
            cost += step;
            continue;
        }
        // The eye dismisses a dead end with one bend or none.
        if (here.further_bends > kRightAngle) here.branch_cost += step;
        Onward& above = cells[parent];
        if (!above.on_route) {
            above.further_bends = std::max(above.further_bends, here.further_bends + bend);
            above.branch_cost += here.branch_cost;
        } else if (parent != finish && here.branch_cost > 0) {
            const auto toward = [&](Cell other) { return unit(grid.centre(other) - grid.centre(parent)); };
            const Cell right = route[tree.depths[cell]];
            cost += here.branch_cost * (0.5 + dot(toward(cell) - toward(right), toward(finish)) / 4);
        }
    }
    return cost / kRightAngle;
}

double effort_of_level(double level) { return kLevelOneEffort * exponential((level - 1) * kLogLevelRatio); }

double level_of_effort(double effort) { return 1 + std::log(effort / kLevelOneEffort) / kLogLevelRatio; }

}  // namespace mazebook

#include "puzzle/tracing.h"

#include <algorithm>
#include <vector>

#include "maze/solve.h"

namespace mazebook {
namespace {

// Among triangles, the shortest way round one step has this many.
constexpr std::size_t kMostDetourSteps = 5;

class PathGrower {
public:
    PathGrower(Maze& maze, const CentreRoom& room) : maze_(maze), room_(room) {}

    // Replaces a step of the path with the shortest way round it through unused cells, and returns that.
    std::vector<Edge> bend_out(Edge step) {
        const Cell target = maze_.grid().neighbour(step.cell, step.side);
        // Breadth first, over ways of a few steps.
        ways_.assign(1, {});
        for (std::size_t at = 0; at < ways_.size() && ways_[at].length < kMostDetourSteps; ++at) {
            const Cell cell = at == 0 ? step.cell : after(ways_[at].steps[ways_[at].length - 1]);
            for (SideSet sides = maze_.grid().inner_sides()[cell]; sides != 0; sides = without_first(sides)) {
                const Cell next = after({cell, first_side(sides)});
                const bool arrives = next == target && at > 0;
                if (!arrives && !is_unused(next)) continue;
                Way way = ways_[at];
                way.steps[way.length++] = {cell, first_side(sides)};
                const std::span steps(way.steps.data(), way.length);
                if (arrives) {
                    maze_.close(step);
                    for (const Edge edge : steps) maze_.open(edge);
                    return {steps.begin(), steps.end()};
                }
                if (way.length < kMostDetourSteps && std::ranges::count(steps, next, &Edge::cell) == 0)
                    ways_.push_back(way);
            }
        }
        return {};
    }

private:
    struct Way {
        std::array<Edge, kMostDetourSteps> steps;
        std::size_t length = 0;
    };

    Cell after(Edge step) const { return maze_.grid().neighbour(step.cell, step.side); }
    bool is_unused(Cell cell) const { return maze_.passages(cell) == 0 && !room_.holds(cell); }

    Maze& maze_;
    const CentreRoom& room_;
    std::vector<Way> ways_;
};

}  // namespace

void leave_one_path(Maze& maze, const Ends& ends, const CentreRoom& room, Random& random, StopToken stop) {
    const std::vector<Cell> route = search_from(maze, ends.start.cell).route_to(ends.finish.cell);
    std::vector<Edge> steps;
    for (std::size_t at = 1; at < route.size(); ++at)
        steps.push_back(maze.passage_between(route[at - 1], route[at]));
    maze = Maze(maze.grid());
    for (const Edge step : steps) maze.open(step);
    open_inner_walls(maze, room);
    std::erase_if(steps, [&](Edge step) { return room.holds(step.cell); });

    // The share varies, so that the efforts of one size reach those of the next.
    const int wanted = maze.grid().cell_count() * (78 + random.below(23)) / 100;
    PathGrower grower(maze, room);
    for (auto cells = std::ssize(route); cells < wanted && !steps.empty();) {
        stop.check();
        std::swap(steps[random.below(static_cast<int>(steps.size()))], steps.back());
        const std::vector<Edge> detour = grower.bend_out(steps.back());
        steps.pop_back();
        steps.insert(steps.end(), detour.begin(), detour.end());
        if (!detour.empty()) cells += std::ssize(detour) - 1;
    }
}

}  // namespace mazebook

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
        std::vector<std::vector<Edge>> ways{{}};
        for (std::size_t at = 0; at < ways.size() && ways[at].size() < kMostDetourSteps; ++at) {
            const Cell cell = ways[at].empty() ? step.cell : after(ways[at].back());
            for (SideSet sides = maze_.grid().inner_sides()[cell]; sides != 0; sides = without_first(sides)) {
                std::vector<Edge> way = ways[at];
                way.push_back({cell, first_side(sides)});
                const Cell next = after(way.back());
                if (next == target && way.size() > 1) {
                    maze_.close(step);
                    for (const Edge edge : way) maze_.open(edge);
                    return way;
                }
                if (is_unused(next) && std::ranges::count(way, next, &Edge::cell) == 0)
                    ways.push_back(std::move(way));
            }
        }
        return {};
    }

private:
    Cell after(Edge step) const { return maze_.grid().neighbour(step.cell, step.side); }
    bool is_unused(Cell cell) const { return maze_.passages(cell) == 0 && !room_.holds(cell); }

    Maze& maze_;
    const CentreRoom& room_;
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

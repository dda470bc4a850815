#include "puzzle/ends.h"

#include <algorithm>
#include <array>
#include <limits>

#include "maze/solve.h"

namespace mazebook {
namespace {

End end_through(Edge door) { return {door.cell, door.side}; }

// An exit that faces the other way, or sideways, must be clearly nearer to win.
Edge exit_nearest(const Grid& grid, const std::vector<Edge>& exits, Point target, Point facing, Cell taken) {
    return std::ranges::min(exits, {}, [&](Edge exit) {
        if (exit.cell == taken) return std::numeric_limits<double>::infinity();
        // A true outline has doors at every slant, so one whose marks cost no width is seldom far away.
        const bool costs_width = grid.cutout() != nullptr && facing.x == 0 && opens_sideways(grid, exit);
        return distance(grid.middle(exit), target) +
               (dot(grid.outward(exit), facing) > 0.95 ? 0 : grid.type().upright_door) +
               (costs_width ? 0.15 * grid.bounds().width : 0);
    });
}

// The one nearer the top left is the start.
Ends in_reading_order(const Grid& grid, Edge a, Edge b) {
    const Point step = grid.centre(b.cell) - grid.centre(a.cell);
    if (step.x + step.y < 0) std::swap(a, b);
    return {end_through(a), end_through(b)};
}

}  // namespace

bool opens_sideways(const Grid& grid, Edge door) {
    const double across = grid.outward(door).x;
    const Box& bounds = grid.bounds();
    const double x = grid.middle(door).x;
    const double room = across < 0 ? x - bounds.x : bounds.right() - x;
    return std::abs(across) > 0.3 &&
           room < (grid.cutout() != nullptr ? 0.06 + 0.16 * std::abs(across) : 0.12) * bounds.width;
}

Ends corner_ends(const Grid& grid, const std::vector<Edge>& exits, bool from_right) {
    const Box& bounds = grid.bounds();
    const Point first{from_right ? bounds.right() : bounds.x, bounds.y};
    const Point last{from_right ? bounds.x : bounds.right(), bounds.bottom()};
    const Edge start = exit_nearest(grid, exits, first, {0, -1}, kNoCell);
    return {end_through(start), end_through(exit_nearest(grid, exits, last, {0, 1}, start.cell))};
}

// Each is in the middle of its side; two on one side are at its ends.
Ends side_ends(const Grid& grid, const std::vector<Edge>& exits, SideEnds sides) {
    const Box& bounds = grid.bounds();
    const auto exit_on = [&](Side side, double along, Cell taken) {
        constexpr std::array<Point, 4> kFacings{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        const Point facing = kFacings[static_cast<std::size_t>(side)];
        const Point offset = facing.x == 0 ? Point{along, facing.y} : Point{facing.x, along};
        const Point target = bounds.centre() + Point{offset.x * bounds.width, offset.y * bounds.height} * 0.5;
        std::vector<Edge> facing_it = exits;
        std::erase_if(facing_it, [&](Edge exit) {
            return exit.cell == taken || dot(grid.outward(exit), facing) < 0.45;
        });
        return exit_nearest(grid, facing_it.empty() ? exits : facing_it, target, facing, taken);
    };
    const double apart = sides.start == sides.finish ? 0.8 : 0;
    const Edge start = exit_on(sides.start, -apart, kNoCell);
    return {end_through(start), end_through(exit_on(sides.finish, apart, start.cell))};
}

Ends centre_ends(const Grid& grid, const std::vector<Edge>& exits) {
    const Point middle = grid.bounds().centre();
    const Edge start = exit_nearest(grid, exits, {middle.x, grid.bounds().y}, {0, -1}, kNoCell);
    Cell finish = start.cell == 0 ? 1 : 0;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (cell != start.cell &&
            distance(grid.centre(cell), middle) <= distance(grid.centre(finish), middle)) {
            finish = cell;
        }
    }
    return {end_through(start), {finish}};
}

Ends random_ends(const Grid& grid, const std::vector<Edge>& doors, Random& random) {
    const Edge start = random.pick(doors);
    const auto from_start = [&](Edge door) {
        return distance(grid.centre(door.cell), grid.centre(start.cell));
    };
    const double well_apart = 0.75 * from_start(std::ranges::max(doors, {}, from_start));
    std::vector<Edge> far = doors;
    std::erase_if(far, [&](Edge door) { return from_start(door) < well_apart; });
    return {end_through(start), end_through(random.pick(far))};
}

// In a tree, the door farthest from any door is an end of the longest route, so two searches do. With loops,
// each search bounds how far every other door can reach, and the most promising one is tried next.
Ends farthest_ends(const Maze& maze, const std::vector<Edge>& doors, bool has_loops) {
    constexpr int kMostCellsSearched = 50'000'000;
    const int most_searches = has_loops ? std::max(2, kMostCellsSearched / maze.grid().cell_count()) : 2;
    std::vector<int> bounds(doors.size(), std::numeric_limits<int>::max());
    std::pair<Edge, Edge> best;
    int longest = 0;
    std::size_t from = 0;
    for (int search = 0; search < most_searches && bounds[from] > longest; ++search) {
        const std::vector<int> depths = search_from(maze, doors[from].cell).depths;
        const auto to = std::ranges::max_element(doors, {}, [&](Edge door) { return depths[door.cell]; });
        const int reach = depths[to->cell];
        if (reach > longest) {
            longest = reach;
            best = {doors[from], *to};
        }
        for (std::size_t door = 0; door < doors.size(); ++door) {
            bounds[door] = std::min(bounds[door], reach + depths[doors[door].cell]);
        }
        from = std::ranges::max_element(bounds) - bounds.begin();
    }
    return in_reading_order(maze.grid(), best.first, best.second);
}

}  // namespace mazebook

#include "kinds/solvers.h"

namespace mazebook {
namespace {

// As a solver reads the page: a floor is where a cell is drawn, and a stair leads to the same place on the
// next.
struct Building {
    const Puzzle& puzzle;
    int floors;
    int cells = puzzle.maze.grid().cell_count() / floors;

    Cells ways_from(Cell cell) const {
        Cells ways = neighbours_of(puzzle, cell);
        if (puzzle.maze.stair_from(cell) != kNoCell) ways.push_back(puzzle.maze.stair_from(cell));
        return ways;
    }

    // Empty unless the whole is one maze with no loop.
    Cells only_route() const {
        Cells parents(puzzle.maze.grid().cell_count(), kNoCell);
        Cells queue{puzzle.ends->finish.cell};
        for (std::size_t at = 0; at < queue.size(); ++at) {
            for (const Cell next : ways_from(queue[at])) {
                if (next == parents[queue[at]]) continue;
                if (parents[next] != kNoCell || next == queue.front()) return {};
                parents[next] = queue[at];
                queue.push_back(next);
            }
        }
        Cells route;
        for (Cell cell = puzzle.ends->start.cell; cell != kNoCell && queue.size() == parents.size();
             cell = parents[cell])
            route.push_back(cell);
        return route;
    }

    void check() const {
        const Cells& route = puzzle.route;
        REQUIRE(only_route() == route);
        REQUIRE(route.front() / cells == 0);
        REQUIRE(route.back() / cells == floors - 1);
        REQUIRE(std::ranges::adjacent_find(
                    route, [&](Cell from, Cell to) { return to / cells < from / cells; }) != route.end());
        for (int floor = 0; floor < floors; ++floor)
            REQUIRE(steps_from(puzzle, floor * cells + route.front(),
                               anywhere)[floor * cells + route.back() % cells] < 0);
        const Cells landings = puzzle.maze.grid().cells_where(
            [&](Cell cell) { return puzzle.maze.stair_from(cell) != kNoCell; });
        REQUIRE(landings.size() <= 40);
        REQUIRE(std::ranges::all_of(landings, [&](Cell cell) {
            return std::abs(puzzle.maze.stair_from(cell) - cell) == cells &&
                   neighbours_of(puzzle, cell).size() == 1;
        }));
    }
};

}  // namespace

TEST_CASE("floors are one maze, whose route goes down as well as up, and none can be crossed by itself") {
    for (const Puzzle& puzzle : puzzles_of("floors: 3, level: 6", 200)) Building{puzzle, 3}.check();
    for (const char* grid : {"square", "hex", "triangle", "circle", "octagon", "pentagon"}) {
        for (const auto& [floors, level] : {std::pair{2, 5.0}, std::pair{4, 6.5}, std::pair{6, 7.2}}) {
            CAPTURE(grid, floors);
            for (const Puzzle& puzzle :
                 puzzles_of(fmt::format("floors: {}, grid: {}, level: {}", floors, grid, level), 12))
                Building{puzzle, floors}.check();
        }
    }
}

TEST_CASE("every algorithm carves floors", "[short]") {
    for (const Algorithm& algorithm : algorithms()) {
        CAPTURE(algorithm.name);
        for (const Puzzle& puzzle :
             puzzles_of(fmt::format("floors: 2, size: 8x7, algorithm: {}", algorithm.name), 3))
            Building{puzzle, 2}.check();
    }
}

TEST_CASE("a stair is ten cells of effort") {
    const Grid grid = grid_type(GridKind::square).build({3, 1}).repeated({{0, 0}, {0, 2}});
    Maze maze(grid);
    for (const Edge edge : grid.inner_edges()) maze.open(edge);
    maze.add_stair(2, 5);
    CHECK(effort_of(maze, search_from(maze, 0), 3) == 1 + 4 + 10);
}

TEST_CASE("a word runs over the floors, and no letter stands on a stair") {
    for (const Puzzle& puzzle : puzzles_of("floors: 2, level: 5.5, trail: {spell: ladder}", 20)) {
        CHECK(route_text(puzzle) == "l a d d e r");
        CHECK(std::ranges::all_of(puzzle.labels, [&](const Label& label) {
            return puzzle.maze.stair_from(label.cell) == kNoCell;
        }));
    }
}

TEST_CASE("with a size, floors are the same however they are laid on the page") {
    for (const char* keys :
         {"floors: 3, size: 7x7, level: 6, ends: corners", "floors: 3, grid: circle, size: 4, level: 5.2"}) {
        const auto digests = [&](const char* top) {
            std::vector<std::uint64_t> all;
            for (const Puzzle& puzzle : puzzles_of(keys, 20, top)) all.push_back(puzzle.digest());
            return all;
        };
        CHECK(digests("language: ar") == digests(""));
        CHECK(digests("orientation: landscape") == digests(""));
    }
}

TEST_CASE("a theme leaves floors their grid") {
    for (const Puzzle& puzzle : puzzles_of("floors: 2, level: 5, theme: sea, scenes: continue", 12))
        Building{puzzle, 2}.check();
}

TEST_CASE("what floors cannot go with is refused with the reason") {
    check_refused("floors: 3, shape: heart", "whole grid");
    check_refused("floors: 3, grid: organic", "whole grid");
    check_refused("floors: 3, loops: 20%", "crossed by itself");
    check_refused("floors: 3, ends: random", "first floor");
    check_refused("floors: 3, size: 2x2", "no room for their stairs");
    check_refused("floors: 7", "2 to 6");
    check_refused("floors: 6, size: 900x900", "limit");
}

}  // namespace mazebook

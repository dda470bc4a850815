#include "maze/effort.h"

#include "maze/carved.h"
#include "support/catch.h"

namespace mazebook {
namespace {

struct Traced {
    double effort = 0;
    int route = 0;
};

// From the top left cell to the bottom right one.
Traced traced(const std::vector<std::string>& picture) {
    const int columns = static_cast<int>(picture[0].size()) / 3;
    const Grid grid = grid_type(GridKind::square).build({columns, static_cast<int>(picture.size()) / 2});
    Maze maze(grid);
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        const int line = cell / columns * 2 + 1;
        const int column = cell % columns * 3;
        if (picture[line][column + 3] == ' ') maze.open({cell, kRight});
        if (picture[line + 1][column + 1] == ' ') maze.open({cell, kDown});
    }
    const SearchTree tree = search_from(maze, 0);
    return {effort_of(maze, tree, grid.cell_count() - 1), tree.depths.back() + 1};
}

}  // namespace

TEST_CASE("the worked examples of effort", "[short]") {
    const Traced small = traced({
        "+--+--+--+--+",
        "|S       |  |",
        "+  +  +--+  +",
        "|  |        |",
        "+  +--+--+  +",
        "|     |  |  |",
        "+  +--+  +  +",
        "|        |F |",
        "+--+--+--+--+",
    });
    CHECK(small.route == 7);
    CHECK(small.effort == Approx(17.5));

    const Traced large = traced({
        "+--+--+--+--+--+--+--+",
        "|S    |        |     |",
        "+  +  +  +  +--+  +  +",
        "|  |  |  |        |  |",
        "+  +--+  +--+--+  +  +",
        "|  |     |  |  |  |  |",
        "+  +  +--+  +  +--+  +",
        "|  |        |     |  |",
        "+  +--+--+  +--+  +  +",
        "|     |  |  |  |     |",
        "+  +  +  +  +  +--+--+",
        "|  |     |        |  |",
        "+  +--+--+--+--+  +  +",
        "|                  F |",
        "+--+--+--+--+--+--+--+",
    });
    CHECK(large.route == 13);
    CHECK(large.effort == Approx(38.265).margin(0.0005));
}

TEST_CASE("each level is 1.6 times the effort of the last", "[short]") {
    CHECK(effort_of_level(1) == 25);
    CHECK(effort_of_level(3) == Approx(64));
    CHECK(effort_of_level(10) == Approx(1718).margin(0.5));
    CHECK(level_of_effort(171.2) == Approx(5.09).margin(0.005));
}

TEST_CASE("median efforts at 20x20 are the known ones") {
    const auto [name, rule, median] = GENERATE(table<std::string, Rule, double>({
        {"growing-tree", Rule::newest, 528},
        {"growing-tree", Rule::random, 215},
        {"growing-tree", Rule::oldest, 96},
        {"wilson", Rule::newest, 304},
    }));
    const Grid grid = grid_type(GridKind::square).build({20, 20});
    std::vector<double> efforts;
    for (int seed = 0; seed < 2001; ++seed) {
        const Maze maze = carved(grid, name, Strategy(rule), seed);
        efforts.push_back(effort_of(maze, search_from(maze, 0), grid.cell_count() - 1));
    }
    std::ranges::sort(efforts);
    CHECK(efforts[1000] == Approx(median).epsilon(0.04));
}

}  // namespace mazebook

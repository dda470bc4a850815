// The expected figures are means from an independent implementation, and from Walter Pullen's Think
// Labyrinth.

#include <map>

#include "maze/carved.h"
#include "maze/loops.h"
#include "maze/solve.h"
#include "maze/weave.h"
#include "support/catch.h"

namespace mazebook {
namespace {

struct Texture {
    double dead_ends = 0;  // percentages of all cells
    double route = 0;
};

Texture mean_texture(std::string_view algorithm, const Strategy& strategy, int side, int mazes) {
    const Grid grid = grid_type(GridKind::square).build({side, side});
    const double per_cell = 100.0 / grid.cell_count() / mazes;
    Texture mean;
    for (int seed = 0; seed < mazes; ++seed) {
        const Maze maze = carved(grid, algorithm, strategy, seed);
        mean.dead_ends += maze.dead_end_count() * per_cell;
        mean.route += (search_from(maze, 0).depths.back() + 1) * per_cell;
    }
    return mean;
}

// Growing Tree as a book describes it, with a list that is erased from: slow, and plainly right.
double plain_middle_dead_ends(const Grid& grid, int mazes) {
    Random random(1);
    double dead_ends = 0;
    for (int number = 0; number < mazes; ++number) {
        Maze maze(grid);
        std::vector<Cell> list{random.below(grid.cell_count())};
        while (!list.empty()) {
            const auto picked = list.begin() + std::ssize(list) / 2;
            std::vector<int> sides;
            for (int side = 0; side < 4; ++side) {
                const Cell next = grid.neighbour(*picked, side);
                if (next != kNoCell && maze.passages(next) == 0) sides.push_back(side);
            }
            if (sides.empty()) {
                list.erase(picked);
                continue;
            }
            const int side = random.pick(sides);
            maze.open({*picked, side});
            list.push_back(grid.neighbour(*picked, side));
        }
        dead_ends += 100.0 * maze.dead_end_count() / grid.cell_count() / mazes;
    }
    return dead_ends;
}

}  // namespace

TEST_CASE("each strategy has its known texture") {
    using Weights = Strategy::Weights;
    const auto [weights, small, large] = GENERATE(table<Weights, Texture, Texture>({
        {{1, 0, 0, 0}, {10.6, 29.3}, {10.0, 18.0}},
        {{0, 1, 0, 0}, {28.0, 10.6}, {27.6, 2.2}},
        {{0, 0, 1, 0}, {11.6, 9.75}, {2.6, 2.0}},
        {{90, 10, 0, 0}, {13.3, 23.0}, {11.7, 7.3}},
        {{50, 0, 50, 0}, {18.7, 13.2}, {17.3, 3.6}},
    }));
    CAPTURE(weights);
    const Texture at_20 = mean_texture("growing-tree", Strategy(weights), 20, 2000);
    CHECK(at_20.dead_ends == Approx(small.dead_ends).margin(0.3));
    CHECK(at_20.route == Approx(small.route).epsilon(0.04));
    const Texture at_100 = mean_texture("growing-tree", Strategy(weights), 100, 150);
    CHECK(at_100.dead_ends == Approx(large.dead_ends).margin(0.3));
    CHECK(at_100.route == Approx(large.route).epsilon(0.1));
}

TEST_CASE("middle has the texture of a plain implementation") {
    const Grid grid = grid_type(GridKind::square).build({20, 20});
    CHECK(mean_texture("growing-tree", Strategy(Rule::middle), 20, 1000).dead_ends ==
          Approx(plain_middle_dead_ends(grid, 500)).margin(0.5));
}

TEST_CASE("each algorithm has its known texture") {
    // The last three vary with how they are written, and so have more slack.
    const auto [name, expected, slack] = GENERATE(table<std::string, Texture, double>({
        {"backtracker", {10.0, 18.0}, 1},
        {"prim", {35.6, 2.3}, 1},
        {"kruskal", {30.6, 4.1}, 1},
        {"wilson", {29.3, 4.5}, 1},
        {"aldous-broder", {29.3, 4.5}, 1},
        {"binary-tree", {25.0, 2.0}, 1},
        {"sidewinder", {27.7, 2.6}, 1},
        {"hunt-and-kill", {9.4, 4.8}, 3},
        {"division", {27.0, 5.8}, 3},
        {"eller", {29.2, 3.7}, 3},
    }));
    CAPTURE(name);
    const Texture texture = mean_texture(name, {}, 100, 80);
    CHECK(texture.dead_ends == Approx(expected.dead_ends).margin(0.3 * slack));
    CHECK(texture.route == Approx(expected.route).epsilon(0.1 * slack));
}

TEST_CASE("wilson and aldous-broder make each of the 192 mazes of 3x3 equally often, and kruskal does not") {
    const auto [name, uniform] =
        GENERATE(table<std::string, bool>({{"wilson", true}, {"aldous-broder", true}, {"kruskal", false}}));
    constexpr int kEach = 500;
    const Grid grid = grid_type(GridKind::square).build({3, 3});
    std::map<std::uint64_t, int> counts;
    for (int seed = 0; seed < 192 * kEach; ++seed) ++counts[carved(grid, name, {}, seed).digest()];
    double chi_squared = 0;
    for (const auto& [digest, count] : counts)
        chi_squared += (count - kEach) * (count - kEach) / double{kEach};
    CAPTURE(name, chi_squared);
    CHECK(counts.size() == 192);
    // With 191 degrees of freedom, chance passes 257 once in a thousand.
    CHECK((chi_squared < 257) == uniform);
}

TEST_CASE("loops open their share of the dead ends", "[short]") {
    const Grid grid = grid_type(GridKind::hex).build({20, 20});
    for (const double share : {0.25, 0.5, 1.0}) {
        Maze maze = carved(grid, "kruskal", {}, 1);
        const int before = maze.dead_end_count();
        Random random(1);
        add_loops(maze, share, random);
        CHECK(maze.dead_end_count() == Approx(before * (1 - share)).margin(1.5));
    }
}

TEST_CASE("more weave gives more crossings, and the maze stays perfect", "[short]") {
    const Grid grid = grid_type(GridKind::square).build({24, 24});
    int fewer = 0;
    for (const double share : {0.1, 0.4, 1.0}) {
        Maze maze = carved(grid, "backtracker", {}, 1);
        Random random(1);
        add_weave(maze, share, {}, random);
        int crossings = 0;
        for (Cell cell = 0; cell < grid.cell_count(); ++cell) crossings += maze.is_crossing(cell) ? 1 : 0;
        CHECK(crossings > fewer);
        fewer = crossings;
        CHECK(passage_count(maze) == grid.cell_count() - 1);
        CHECK(std::ssize(search_from(maze, 0).order) == grid.cell_count());
    }
}

}  // namespace mazebook

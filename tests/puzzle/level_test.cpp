#include "maze/effort.h"
#include "puzzle/making.h"
#include "support/catch.h"

namespace mazebook {
namespace {

void check_lands(const Recipe& recipe, int seeds) {
    const Blueprint blueprint = blueprint_of(recipe);
    for (int seed = 0; seed < seeds; ++seed) {
        CAPTURE(grid_type(recipe.options.grid).name, *recipe.level, seed);
        REQUIRE(std::abs(puzzle_of(blueprint, seed).effort() / effort_of_level(*recipe.level) - 1) <= 0.03);
    }
}

// The range that a refusal names.
std::pair<double, double> named_range(const std::string& refusal) {
    const std::size_t at = refusal.find("gives levels ");
    REQUIRE(at != std::string::npos);
    return {std::stod(refusal.substr(at + 13)), std::stod(refusal.substr(refusal.find(" to ", at) + 4))};
}

}  // namespace

TEST_CASE("every level lands within 3% on every grid") {
    for (const GridType& type : grid_types()) {
        const EndsRule ends = type.rings ? EndsRule::centre : EndsRule::corners;
        // Every step between triangles bends, so even 5x5 of them is harder than level 1.
        // An octagon is wide for its doorways, so fewer fit the page.
        for (int halves = type.name == "triangle" ? 3 : 2; halves <= (type.name == "octagon" ? 19 : 20);
             ++halves) {
            check_lands({.options = {.grid = type.kind, .ends = ends}, .level = halves / 2.0}, 5);
        }
    }
}

TEST_CASE("a level lands with any algorithm, with loops, with a weave and with roaming ends") {
    for (const Algorithm& algorithm : algorithms()) check_lands({.method = {&algorithm}, .level = 6}, 5);
    check_lands({.options = {.loops = 0.5}, .level = 6}, 5);
    check_lands({.options = {.weave = 0.7}, .level = 6}, 5);
    check_lands({.options = {.ends = EndsRule::farthest}, .level = 6}, 5);
    check_lands({.options = {.ends = EndsRule::random}, .level = 6}, 5);
}

TEST_CASE("a refusal names a range whose ends are accepted and met, and no wider one is") {
    Recipe recipe =
        GENERATE(Recipe{.options = {.size = GridSize{5, 5}}, .level = 10},
                 Recipe{.method = {.strategy = Strategy(Rule::oldest)}, .level = 10},
                 Recipe{.level = 1, .shape = ring_shape()},
                 Recipe{.options = {.size = GridSize{20, 20}}, .level = 2, .shape = cross_shape()});
    const auto [least, most] = named_range(refusal_of(recipe));
    for (const double level : {least, most}) {
        recipe.level = level;
        check_lands(recipe, 3);
    }
    for (const double level : {least - 0.3, most + 0.3}) {
        recipe.level = level;
        if (level >= 1 && level <= 10) CHECK_FALSE(refusal_of(recipe).empty());
    }
}

TEST_CASE("from level 6 a maze is not much easier from the finish") {
    const Blueprint blueprint = blueprint_of({.level = 7});
    for (int seed = 0; seed < 100; ++seed) {
        const Puzzle puzzle = puzzle_of(blueprint, seed);
        const SearchTree backward = search_from(puzzle.maze, puzzle.ends->finish.cell);
        REQUIRE(effort_of(puzzle.maze, backward, puzzle.ends->start.cell) >= 0.7 * puzzle.effort());
    }
}

TEST_CASE("a search that cannot land gives the nearest maze and says so", "[short]") {
    Blueprint blueprint = blueprint_of({{.size = GridSize{2, 2}}});
    blueprint.target = Target{100, 0.03};
    const SearchResult find = find_puzzle(blueprint, Random());
    CHECK(find.missed);
    CHECK(find.effort == 6);
}

TEST_CASE("a maze that is taken is drawn again, until none is left", "[short]") {
    const Blueprint blueprint = blueprint_of({{.size = GridSize{2, 3}}, {&algorithm_named("wilson")}});
    Digests taken;
    for (int seed = 0; seed < 15; ++seed)
        CHECK(taken.insert(find_puzzle(blueprint, Random(seed), taken).digest).second);
    CHECK(taken.contains(find_puzzle(blueprint, Random(), taken).digest));
}

}  // namespace mazebook

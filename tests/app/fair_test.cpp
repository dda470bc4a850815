// `fair`, judged by a walker that is written apart from the program's.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "app/planned.h"
#include "maze/effort.h"
#include "puzzle/puzzle.h"
#include "support/checks.h"

namespace mazebook {
namespace {

int cells_entered(const Puzzle& puzzle) {
    const Grid& grid = puzzle.maze.grid();
    const Cell finish = puzzle.ends->finish.cell;
    std::set<Cell> entered{puzzle.ends->start.cell};
    for (std::vector<Cell> path{puzzle.ends->start.cell}; path.back() != finish;) {
        std::set<std::pair<long, Cell>> ways;
        for (SideSet sides = puzzle.maze.passages(path.back()); sides != 0; sides = without_first(sides)) {
            const Cell next = puzzle.maze.beyond(path.back(), first_side(sides));
            if (!entered.contains(next))
                ways.emplace(std::lround(1e5 * distance(grid.centre(next), grid.centre(finish))), next);
        }
        if (ways.empty()) {
            path.pop_back();
        } else {
            entered.insert(path.emplace_back(ways.begin()->second));
        }
    }
    return static_cast<int>(entered.size());
}

// From the 5th percentile to the 95th, in levels.
double luck_spread(const std::string& keys, const std::string& top = "version: 3") {
    const Planned book(with_section("count: 200, " + keys, top));
    INFO(book.messages());
    REQUIRE(book.faults.all().empty());
    std::vector<int> work;
    std::set<std::uint64_t> digests;
    for (const Entry& entry : book.plan.entries) {
        const Puzzle puzzle = make_puzzle(entry.blueprint, entry.stream, entry.chosen.attempt);
        REQUIRE(std::abs(puzzle.effort() / effort_of_level(*entry.blueprint.recipe.level) - 1) <= 0.03);
        REQUIRE(digests.insert(puzzle.digest()).second);
        work.push_back(cells_entered(puzzle));
    }
    std::ranges::sort(work);
    return std::log(1.0 * work[190] / work[9]) / std::log(1.6);
}

}  // namespace

TEST_CASE("from level 3, a walker who heads for the finish has nearly the same work in each maze") {
    for (const int level : {3, 4, 5, 7, 9}) {
        CAPTURE(level);
        CHECK(luck_spread(fmt::format("level: {}", level)) <= 0.6);
        CHECK(luck_spread(fmt::format("level: {}, fair: false", level)) > 1);
    }
    for (const char* keys :
         {"grid: hex", "grid: circle", "shape: heart", "weave: 50%", "loops: 30%", "ends: random"}) {
        CAPTURE(keys);
        CHECK(luck_spread(fmt::format("level: 5, {}", keys)) <= 0.6);
    }
}

TEST_CASE("an earlier version is fair if it asks") {
    CHECK(luck_spread("level: 5", "version: 2") > 1);
    CHECK(luck_spread("level: 5, fair: true", "version: 1") <= 0.6);
}

TEST_CASE("where few mazes are fair, none is refused or repeated") {
    CHECK(luck_spread("level: 1.5, fair: true, size: 5x5") < 1);
}

TEST_CASE("fair is refused where it cannot judge, unless it is only a default") {
    for (const char* keys : {"level: 5, keys: 2", "level: 5, starts: 3", "level: 5, floors: 2", "size: 9",
                             "level: 3.5, route: tracing"}) {
        CAPTURE(keys);
        CHECK_HOLDS(Planned(with_section(fmt::format("fair: true, {}", keys))).messages(), "fair ");
        CHECK(Planned(with_section(keys, "version: 3\ndefaults: {fair: true}")).faults.all().empty());
    }
}

TEST_CASE("the spread of luck at each level", "[.full]") {
    for (const int level : {3, 5, 7, 9}) {
        const double with = luck_spread(fmt::format("level: {}", level));
        const double without = luck_spread(fmt::format("level: {}, fair: false", level));
        fmt::print("level {}: {:.2f}, and {:.2f} without fair\n", level, with, without);
        CHECK(with < without);
    }
}

}  // namespace mazebook

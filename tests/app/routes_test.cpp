// `route`, by a check that shares no code with the generator and knows only the manual's definitions.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/planned.h"
#include "support/checks.h"

namespace mazebook {
namespace {

// A perfect maze of squares, hung from its start.
class Judge {
public:
    explicit Judge(const Puzzle& puzzle)
        : columns_(puzzle.maze.grid().size().columns),
          rows_(puzzle.maze.grid().size().rows),
          finish_(puzzle.ends->finish.cell),
          parents_(puzzle.maze.grid().cell_count(), -1),
          children_(parents_.size()) {
        std::vector<int> waiting{puzzle.ends->start.cell};
        while (!waiting.empty()) {
            const int cell = waiting.back();
            waiting.pop_back();
            const std::array beside{cell - columns_, cell + 1, cell + columns_, cell - 1};
            for (int side = 0; side < 4; ++side) {
                if (!puzzle.maze.is_open({cell, side}) || beside[side] == parents_[cell]) continue;
                parents_[beside[side]] = cell;
                children_[cell].push_back(beside[side]);
                waiting.push_back(beside[side]);
            }
        }
        for (int cell = finish_; cell >= 0; cell = parents_[cell]) route_.push_back(cell);
        std::ranges::reverse(route_);
        for (std::size_t at = 0; at + 1 < route_.size(); ++at) weigh(route_[at], route_[at + 1]);
    }

    int decisions() const { return decisions_; }

    bool is_puzzling(int level) const {
        const auto on_border = std::ranges::count_if(route_, [&](int cell) {
            return column(cell) == 0 || column(cell) == columns_ - 1 || row(cell) == 0 ||
                   row(cell) == rows_ - 1;
        });
        if (decisions_ < std::max(1, level - 1) || (branch_at(finish_).cells - 1) * 4 >= columns_ * rows_)
            return false;
        return level < 3 || (has_trap_ && on_border * 100 < 70 * std::ssize(route_));
    }

    bool winds() const {
        const int direct =
            std::abs(column(finish_) - column(route_[0])) + std::abs(row(finish_) - row(route_[0]));
        return static_cast<double>(route_.size() - 1) >= 3.5 * direct;
    }

private:
    struct Branch {
        int cells = 0;
        int depth = 0;
        int bends = 0;  // on its most winding path
    };

    int column(int cell) const { return cell % columns_; }
    int row(int cell) const { return cell / columns_; }

    Branch branch_at(int first) const {
        Branch whole;
        std::vector<std::array<int, 3>> waiting{{first, 1, 0}};
        while (!waiting.empty()) {
            const auto [cell, depth, bends] = waiting.back();
            waiting.pop_back();
            whole = {whole.cells + 1, std::max(whole.depth, depth), std::max(whole.bends, bends)};
            for (const int child : children_[cell])
                waiting.push_back(
                    {child, depth + 1, bends + (child - cell == cell - parents_[cell] ? 0 : 1)});
        }
        return whole;
    }

    void weigh(int cell, int right) {
        const auto aim = [&](int step) {
            return (column(step) - column(cell)) * (column(finish_) - column(cell)) +
                   (row(step) - row(cell)) * (row(finish_) - row(cell));
        };
        bool is_decision = false;
        for (const int wrong : children_[cell]) {
            if (wrong == right) continue;
            const Branch branch = branch_at(wrong);
            if (branch.depth < 4 || branch.bends < 2) continue;
            is_decision = true;
            has_trap_ = has_trap_ || aim(wrong) > aim(right);
        }
        decisions_ += is_decision ? 1 : 0;
    }

    int columns_;
    int rows_;
    int finish_;
    std::vector<int> parents_;
    std::vector<std::vector<int>> children_;
    std::vector<int> route_;
    int decisions_ = 0;
    bool has_trap_ = false;
};

Puzzle puzzle_in(const Entry& entry) {
    return make_puzzle(entry.blueprint, entry.stream, entry.chosen.attempt);
}

void check_level_of(const Entry& entry) {
    CHECK(std::abs(*entry.chosen.effort / (25 * std::pow(1.6, *entry.shown_level - 1)) - 1) <= 0.03);
}

void check_default_routes(int seeds) {
    for (const char* paper : {"a4", "letter"}) {
        std::string config = fmt::format("version: 2\npaper: {}\nanswers: none\nsections:\n", paper);
        for (int level = 1; level <= 10; ++level) config += fmt::format("  - level: {}\n", level);
        for (int seed = 1; seed <= seeds; ++seed) {
            const Planned book(config, std::to_string(seed));
            CHECK(book.messages().empty());
            REQUIRE(book.plan.entries.size() == 10);
            for (const Entry& entry : book.plan.entries) {
                CAPTURE(paper, seed, entry.number);
                const Puzzle puzzle = puzzle_in(entry);
                const Judge judge(puzzle);
                CHECK(judge.is_puzzling(entry.number));
                CHECK(judge.decisions() == puzzle.choices().decisions);
                check_level_of(entry);
            }
        }
    }
}

}  // namespace

TEST_CASE("every default maze of version 2 is puzzling") { check_default_routes(6); }

TEST_CASE("every default maze of version 2 is puzzling, over 200 seeds", "[.full]") {
    check_default_routes(200);
}

TEST_CASE("route: any lets dull mazes through, and the judge sees them") {
    const Planned book(with_section("count: 40, level: 3, route: any", "version: 2"));
    const auto puzzling = std::ranges::count_if(
        book.plan.entries, [](const Entry& entry) { return Judge(puzzle_in(entry)).is_puzzling(3); });
    CHECK(puzzling > 0);
    CHECK(puzzling < 30);
}

TEST_CASE("a winding route is puzzling, and far from straight") {
    for (const char* keys : {"level: 8", "level: 7, strategy: newest", "size: 20x20"}) {
        const Planned book(with_section(fmt::format("count: 6, route: winding, {}", keys)));
        CAPTURE(keys, book.messages());
        REQUIRE(book.faults.all().empty());
        for (const Entry& entry : book.plan.entries) {
            const Judge judge(puzzle_in(entry));
            const double measured = 1 + std::log(*entry.chosen.effort / 25) / std::log(1.6);
            CHECK(judge.is_puzzling(static_cast<int>(entry.shown_level.value_or(measured))));
            CHECK(judge.winds());
        }
    }
}

TEST_CASE("a route that no maze can have is refused only where it was asked for") {
    const Planned asked(with_section("level: 5, strategy: oldest, route: puzzling"));
    CHECK(asked.faults.failed());
    CHECK_HOLDS(asked.messages(), "with oldest was found to be puzzling");
    CHECK_HOLDS(asked.messages(), "route: any");

    const Planned unasked(with_section("count: 3, level: 5, strategy: oldest", "version: 2"));
    REQUIRE(unasked.faults.all().empty());
    for (const Entry& entry : unasked.plan.entries) check_level_of(entry);
}

TEST_CASE("a path to trace has no forks, and passes through most cells", "[short]") {
    for (const char* keys :
         {"", "grid: hex", "grid: triangle", "grid: circle, centre_room: false", "grid: organic",
          "shape: heart", "path_width: 12mm, icons: [bee, flower]", "ends: farthest", "level: 4"}) {
        const Planned book(with_section(fmt::format("count: 4, route: tracing, {}", keys), "version: 2"));
        CAPTURE(keys, book.messages());
        REQUIRE(book.faults.all().empty());
        for (const Entry& entry : book.plan.entries) {
            const Puzzle puzzle = puzzle_in(entry);
            const int cells = puzzle.maze.grid().cell_count();
            int mouths = 0;
            for (Cell cell = 0; cell < cells; ++cell) mouths += std::popcount(puzzle.maze.passages(cell));
            CHECK(mouths == 2 * (std::ssize(puzzle.route) - 1));
            CHECK(2 * std::ssize(puzzle.route) > cells);
            if (entry.shown_level) check_level_of(entry);
        }
    }
}

TEST_CASE("what needs forks is refused with a path to trace") {
    for (const char* keys : {"loops: 20%", "weave: 20%", "look: walls", "reveal: star", "ends: none"}) {
        const Planned book(with_section(fmt::format("route: tracing, {}", keys)));
        CAPTURE(keys);
        CHECK(book.faults.failed());
        CHECK_HOLDS(book.messages(), "cannot go with");
        CHECK_HOLDS(book.messages(), "route");
    }
}

TEST_CASE("levels go up to 12, and adjust stops at 10 unless its section is above that") {
    const Planned book(
        "paper: a3\nclass: {pupils: [Amina], adjust: {Amina: +3}}\nsections: [{level: 9}, {level: 10.5}]");
    REQUIRE(book.faults.all().empty());
    CHECK(book.plan.entries.at(0).blueprint.recipe.level == 10);
    CHECK(book.plan.entries.at(1).blueprint.recipe.level == 12);
    CHECK(std::abs(*book.plan.entries.at(1).chosen.effort / (25 * std::pow(1.6, 11)) - 1) <= 0.03);
    CHECK_HOLDS(Planned(with_section("level: 12, per_page: 4")).messages(), "level 12 is out of reach");
}

}  // namespace mazebook

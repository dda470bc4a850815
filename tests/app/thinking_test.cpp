// Each kind of puzzle, by solvers that know only its printed rule.
#include <functional>
#include "app/planned.h"
#include "base/text.h"
#include "maze/effort.h"
#include "support/checks.h"
#include "support/sums.h"

namespace mazebook {
namespace {

using Cells = std::vector<Cell>;
using Allowed = std::function<bool(Cell from, Cell to)>;

std::vector<Puzzle> puzzles_of(const std::string& keys, int count = 1, const std::string& top = "") {
    const Planned book(with_section(fmt::format("count: {}, {}", count, keys), "version: 2\n" + top));
    INFO(keys << ": " << book.messages());
    REQUIRE_FALSE(book.faults.failed());
    std::vector<Puzzle> puzzles;
    for (const Entry& entry : book.plan.entries) {
        puzzles.push_back(make_puzzle(entry.blueprint, entry.stream, entry.chosen.attempt));
        if (const auto level = entry.blueprint.recipe.level)
            CHECK(std::abs(puzzles.back().effort() / effort_of_level(*level) - 1) <= 0.03);
    }
    return puzzles;
}

Cells neighbours_of(const Puzzle& puzzle, Cell cell) {
    Cells cells;
    for (SideSet sides = puzzle.maze.passages(cell); sides != 0; sides = without_first(sides))
        cells.push_back(puzzle.maze.beyond(cell, first_side(sides)));
    return cells;
}

// Steps to each cell, or -1.
std::vector<int> steps_from(const Puzzle& puzzle, Cell start, const Allowed& allowed) {
    std::vector<int> steps(puzzle.maze.grid().cell_count(), -1);
    steps[start] = 0;
    Cells queue{start};
    for (std::size_t at = 0; at < queue.size(); ++at) {
        for (const Cell next : neighbours_of(puzzle, queue[at])) {
            if (steps[next] >= 0 || !allowed(queue[at], next)) continue;
            steps[next] = steps[queue[at]] + 1;
            queue.push_back(next);
        }
    }
    return steps;
}

int steps_to_finish(const Puzzle& puzzle, const Allowed& allowed) {
    return steps_from(puzzle, puzzle.ends->start.cell, allowed)[puzzle.ends->finish.cell];
}

// The key's route keeps the rule, and no way that keeps it can do without any one of its steps.
bool is_only_way(const Puzzle& puzzle, const Allowed& allowed) {
    const Cells& route = puzzle.route;
    for (std::size_t at = 1; at < route.size(); ++at) {
        if (!allowed(route[at - 1], route[at]) ||
            std::ranges::count(neighbours_of(puzzle, route[at - 1]), route[at]) == 0)
            return false;
        // A centre room is open floor, with many ways across it.
        if (puzzle.board->room.holds(route[at - 1])) continue;
        const auto without = [&](Cell from, Cell to) {
            return allowed(from, to) && (from != route[at - 1] || to != route[at]);
        };
        if (steps_to_finish(puzzle, without) >= 0) return false;
    }
    return route.front() == puzzle.ends->start.cell && route.back() == puzzle.ends->finish.cell;
}

bool anywhere(Cell /*from*/, Cell /*to*/) { return true; }

std::string text_in(const Puzzle& puzzle, Cell cell) {
    const auto label =
        std::ranges::find_if(puzzle.labels, [&](const Label& one) { return one.cell == cell && !one.side; });
    return label == puzzle.labels.end() ? "" : label->text;
}

std::string text_between(const Puzzle& puzzle, Cell one, Cell other) {
    for (const Label& label : puzzle.labels) {
        if (!label.side) continue;
        const Cell beyond = puzzle.maze.beyond(label.cell, *label.side);
        if (std::minmax(label.cell, beyond) == std::minmax(one, other)) return label.text;
    }
    return {};
}

bool heading_for_finish_solves(const Puzzle& puzzle) {
    const Grid& grid = puzzle.maze.grid();
    const auto left = [&](Cell cell) {
        return distance(grid.centre(cell), grid.centre(puzzle.route.back()));
    };
    return std::ranges::is_sorted(puzzle.route, std::greater(), left);
}

std::string route_text(const Puzzle& puzzle) {
    std::vector<std::string> texts;
    for (const Label& label : puzzle.labels) {
        if (label.on_route) texts.push_back(label.text);
    }
    return joined(texts, " ");
}

const std::vector<std::string> kBoards{"grid: square",
                                       "grid: hex",
                                       "grid: triangle",
                                       "grid: circle",
                                       "shape: heart",
                                       "shape: apple, grid: organic",
                                       "shape: house, outline: cells",
                                       "weave: 50%"};

int mazes_for(const std::string& board) { return board == kBoards.front() ? 200 : 20; }

}  // namespace

TEST_CASE("a quiz's right answers lead only along the key's route, and guessing fails") {
    const std::string sums =
        GENERATE("times: [6, 7]", "times: 2", "divide: [3, 8]", "add: 20", "subtract: 100", "equations: 1",
                 "equations: 2", "equations: 3", "times: 9, add: 1000");
    CAPTURE(sums);
    double boxes = 0;
    double chance = 0;
    std::array<double, 3> guessed{};  // the smallest, the middle and the largest
    int straight = 0;
    const std::vector<Puzzle> quizzes = puzzles_of("quiz: {" + sums + "}", 300);
    for (const Puzzle& quiz : quizzes) {
        const auto is_right = [&](Cell from, Cell to) {
            return from != quiz.route.back() &&
                   answers_sum(text_in(quiz, from), std::stoi(text_between(quiz, from, to)));
        };
        REQUIRE(is_only_way(quiz, is_right));
        REQUIRE(text_in(quiz, quiz.route.back()).empty());
        straight += heading_for_finish_solves(quiz) ? 1 : 0;
        for (Cell cell = 0; cell < quiz.maze.grid().cell_count(); ++cell) {
            Cells right = neighbours_of(quiz, cell);
            std::erase_if(right, [&](Cell to) { return !is_right(cell, to); });
            const bool is_on_route = std::ranges::count(quiz.route, cell) > 0;
            if (is_on_route && cell != quiz.route.back()) REQUIRE(right.size() == 1);
            for (const Cell to : is_on_route ? Cells{} : right)
                REQUIRE(std::ranges::count(quiz.route, to) == 0);
        }
        for (std::size_t at = 0; at + 1 < quiz.route.size(); ++at) {
            std::vector<int> offered;
            for (const Cell to : neighbours_of(quiz, quiz.route[at])) {
                if (at == 0 || to != quiz.route[at - 1])
                    offered.push_back(std::stoi(text_between(quiz, quiz.route[at], to)));
            }
            std::ranges::sort(offered);
            ++boxes;
            chance += 1.0 / static_cast<double>(offered.size());
            const std::array picks{offered.front(), offered[offered.size() / 2], offered.back()};
            for (std::size_t way = 0; way < picks.size(); ++way)
                guessed[way] += answers_sum(text_in(quiz, quiz.route[at]), picks[way]) ? 1 : 0;
        }
        REQUIRE(quiz.route.size() == quizzes.front().route.size());
    }
    for (const double hits : guessed) CHECK(std::abs(hits - chance) / boxes <= 0.05);
    CHECK(straight < 15);
}

TEST_CASE("the cells that fit a rule hold one way, which is the key's") {
    const auto has_factor = [](int number) {
        for (int factor = 2; factor < number; ++factor) {
            if (number % factor == 0) return true;
        }
        return number < 2;
    };
    using Rule = std::function<bool(const std::string&)>;
    const std::vector<std::pair<std::string, Rule>> rules{
        {"primes", [&](const std::string& text) { return !has_factor(std::stoi(text)); }},
        {"even", [](const std::string& text) { return std::stoi(text) % 2 == 0; }},
        {"odd", [](const std::string& text) { return std::stoi(text) % 2 == 1; }},
        {"squares", [](const std::string& text) { return std::fmod(std::sqrt(std::stod(text)), 1) == 0; }},
        {"{multiples_of: 7, up_to: 70}", [](const std::string& text) { return std::stoi(text) % 7 == 0; }},
        {"{these: [B, b], others: [d, D]}",
         [](const std::string& text) { return text == "B" || text == "b"; }},
    };
    for (const auto& rule : rules) {
        CAPTURE(rule.first);
        const std::vector<Puzzle> grids = puzzles_of("follow: " + rule.first, 200);
        for (const Puzzle& grid : grids) {
            REQUIRE(is_only_way(grid, [&](Cell from, Cell to) {
                return rule.second(text_in(grid, from)) && rule.second(text_in(grid, to));
            }));
            REQUIRE(grid.route.size() == grids.front().route.size());
        }
    }
}

TEST_CASE("one way avoids every hazard, each blocks another, and half of those are shorter") {
    const std::string board = GENERATE(from_range(kBoards));
    CAPTURE(board);
    for (const Puzzle& maze : puzzles_of("hazards: 4, level: 5.5, " + board, mazes_for(board))) {
        const auto avoiding_all_but = [&](Cell spared) {
            return [&maze, spared](Cell /*from*/, Cell to) {
                return to == spared || std::ranges::count(maze.hazards, to) == 0;
            };
        };
        REQUIRE(maze.hazards.size() == 4);
        REQUIRE(is_only_way(maze, avoiding_all_but(kNoCell)));
        int shorter = 0;
        for (const Cell hazard : maze.hazards) {
            REQUIRE_FALSE(is_only_way(maze, avoiding_all_but(hazard)));
            shorter += steps_to_finish(maze, avoiding_all_but(hazard)) + 1 < std::ssize(maze.route) ? 1 : 0;
        }
        REQUIRE(shorter >= 2);
    }
}

TEST_CASE("each key can be fetched before its door, and the key's walk is the shortest that does") {
    const std::string board = GENERATE(from_range(kBoards));
    CAPTURE(board);
    for (const Puzzle& maze : puzzles_of("keys: 3, level: 6, " + board, mazes_for(board))) {
        REQUIRE(maze.locks.size() == 3);
        std::set<int> symbols;
        // A search over the cell and the keys that are held.
        std::map<std::pair<Cell, int>, int> steps{{{maze.route.front(), 0}, 1}};
        std::vector<std::pair<Cell, int>> queue{{maze.route.front(), 0}};
        const auto after_step = [&](Cell from, Cell to, int held) -> std::optional<int> {
            for (const Lock& lock : maze.locks) {
                symbols.insert(lock.symbol);
                const Cell beyond = maze.maze.beyond(lock.door.cell, lock.door.side);
                if (std::minmax(from, to) == std::minmax(lock.door.cell, beyond) &&
                    (held >> lock.symbol & 1) == 0)
                    return {};
                if (to == lock.key) held |= 1 << lock.symbol;
            }
            return held;
        };
        std::size_t at = 0;
        for (; queue.at(at).first != maze.ends->finish.cell; ++at) {
            const auto [cell, held] = queue[at];
            for (const Cell next : neighbours_of(maze, cell)) {
                const std::optional<int> now = after_step(cell, next, held);
                if (now && steps.emplace(std::pair(next, *now), steps[queue[at]] + 1).second)
                    queue.emplace_back(next, *now);
            }
        }
        REQUIRE(symbols.size() == 3);
        REQUIRE(std::popcount(static_cast<unsigned>(queue[at].second)) == 3);
        REQUIRE(steps[queue[at]] == std::ssize(maze.route));
        std::optional<int> held = 0;
        for (std::size_t step = 1; step < maze.route.size() && held; ++step)
            held = after_step(maze.route[step - 1], maze.route[step], *held);
        REQUIRE(held);
    }
}

TEST_CASE("one entrance reaches the finish, the others lead deep, and each letter is right as often") {
    const std::string board = GENERATE(from_range(kBoards));
    CAPTURE(board);
    std::map<std::string, int> rights;
    for (const Puzzle& maze : puzzles_of("starts: 4, level: 6, " + board, 2 * mazes_for(board))) {
        REQUIRE(maze.entrances.size() == 4);
        REQUIRE(is_only_way(maze, anywhere));
        for (const Entrance& entrance : maze.entrances) {
            const std::vector<int> steps = steps_from(maze, entrance.end.cell, anywhere);
            const bool is_right = steps[maze.ends->finish.cell] >= 0;
            REQUIRE(is_right == (entrance.end.cell == maze.route.front()));
            REQUIRE(2 * std::ranges::max(steps) >= std::ssize(maze.route) - 1);
            rights[entrance.letter] += is_right ? 1 : 0;
        }
    }
    CHECK(rights.size() == 4);
    for (const auto& [letter, times] : rights)
        CHECK(std::abs(times - mazes_for(board) / 2) <= 2 * std::sqrt(mazes_for(board)));
}

TEST_CASE("what cannot be a sound puzzle is refused with the reason") {
    const std::string three = "{ask: a, answer: x}, {ask: b, answer: y}, {ask: c, answer: z}";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"quiz: {questions: [{ask: a, answer: x}, {ask: b, answer: x}]}", "3 different answers"},
        {"quiz: {questions: [" + three + ", {ask: a, answer: y}]}", "two answers"},
        {"quiz: {questions: [" + three + ", {ask: " + std::string(300, 'W') + ", answer: y}]}", "WWWW"},
        {"quiz: {times: 3}, level: 4", "size"},
        {"follow: {multiples_of: 200}", "no number up to 100"},
        {"follow: {these: [b], others: [b]}", "\"b\""},
        {"keys: 8, size: 4x4", "no room for 8 keys"},
        {"hazards: 30, size: 4x4", "no room for 30 hazards"},
        {"starts: 6, size: 4x4", "no room for 6 entrances"},
        {"stages: 3, algorithm: wilson", "Growing Tree"},
        {"quiz: {times: 3}, follow: odd", "cannot go with"},
        {"trail: {spell: {word: ship, parts: [sh, p]}}", "do not make"},
    };
    for (const auto& [keys, reason] : cases) {
        const Planned book(with_section(keys));
        CAPTURE(keys);
        CHECK(book.faults.failed());
        CHECK_HOLDS(book.messages(), reason);
    }
    CHECK(puzzles_of("quiz: {times: 3}", 1, "defaults: {level: 4}").size() == 1);
}

TEST_CASE("few questions, and two with one answer, still give one way") {
    const std::map<std::string, std::string> answers{{"a", "x"}, {"b", "x"}, {"c", "y"}, {"d", "z"}};
    const std::string keys =
        "quiz: {questions: [{ask: a, answer: x}, {ask: b, answer: x}, {ask: c, answer: y}, {ask: d, answer: "
        "z}]}";
    for (const Puzzle& quiz : puzzles_of(keys, 200)) {
        REQUIRE(is_only_way(quiz, [&](Cell from, Cell to) {
            return from != quiz.route.back() &&
                   answers.at(text_in(quiz, from)) == text_between(quiz, from, to);
        }));
    }
}

TEST_CASE("a trail's labels are whole letters, parts, and counts of any kind") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"spell: प्रकाश", "प्र का श"},
        {"spell: ดื่มด่ำ", "ดื่ ม ด่ำ"},
        {"spell: {word: ship, parts: [sh, i, p], clue: It sails}", "sh i p"},
        {"items: [B, b]", "B b"},
        {"count_by: -2, steps: 4", "8 6 4 2"},
        {"count_by: 0.25, steps: 4", "0.25 0.5 0.75 1"},
    };
    for (const auto& [keys, labels] : cases)
        CHECK(route_text(puzzles_of("trail: {" + keys + "}").front()) == labels);
    CHECK(route_text(puzzles_of("trail: {spell: $initial}", 1, "class: {pupils: [प्रिया]}").front()) == "प्रि");
    CHECK(
        route_text(puzzles_of("trail: {count_by: 5, steps: 2}", 1, "language: th\ndigits: native").front()) ==
        "๕ ๑๐");
}

TEST_CASE("a trail's decoys are like its own labels") {
    const std::vector<std::pair<std::string, std::string>> cases{{"spell: can't", "(?-i)^[a-z']$"},
                                                                 {"spell: yo-yo", "(?-i)^[a-z-]$"},
                                                                 {"spell: ケーキ", R"(^[\p{Katakana}ー]$)"},
                                                                 {"count_by: 1, steps: 5", "^[0-8]$"}};
    for (const auto& [keys, kind] : cases) {
        const Pattern pattern(kind);
        for (const Puzzle& maze : puzzles_of("trail: {" + keys + "}", 20)) {
            for (const Label& label : maze.labels) {
                CAPTURE(keys, label.text);
                CHECK(pattern.found_in(label.text));
            }
        }
    }
    CHECK_HOLDS(Planned(with_section("trail: {spell: $group}")).messages(), "stands for nothing");
    CHECK_HOLDS(Planned(with_section("trail: {spell: words.txt}")).messages(), "{file: words.txt}");
    CHECK_HOLDS(Planned(with_section("trail: {items: [1,000, 2,000]}")).messages(), "comma");
}

TEST_CASE("watching the carving changes no maze, and its picks carve that very maze") {
    const std::string strategy = GENERATE("newest", "random", "oldest", "middle", "{newest: 1, random: 1}");
    const std::string keys = "size: 7x7, strategy: " + strategy;
    const std::vector<Puzzle> plain = puzzles_of(keys, 20);
    for (const char* watched : {", stages: 4", ", shade: order"}) {
        const std::vector<Puzzle> mazes = puzzles_of(keys + watched, 20);
        for (std::size_t at = 0; at < mazes.size(); ++at) {
            CHECK(mazes[at].digest() == plain[at].digest());
            Maze again(mazes[at].maze.grid());
            for (const Pick& pick : mazes[at].picks()) {
                if (pick.side != Pick::kDropped) again.open({pick.cell, pick.side});
            }
            CHECK(again.digest() == plain[at].maze.digest());
        }
    }
}

TEST_CASE("redraw changes the mazes that it names, each time that it names them, and no other") {
    const auto digests = [](const std::string& redraw) {
        std::vector<std::uint64_t> all;
        for (const Puzzle& maze :
             puzzles_of("level: 3, redraw: " + redraw, 3, "class: {pupils: [Amina, Ben]}"))
            all.push_back(maze.digest());
        return all;
    };
    const auto changed = [&](const std::string& one, const std::string& other) {
        std::string marks;
        std::ranges::transform(digests(one), digests(other), std::back_inserter(marks),
                               [](auto a, auto b) { return a == b ? '.' : 'x'; });
        return marks;
    };
    CHECK(changed("none", "[2]") == ".x..x.");
    CHECK(changed("[2]", "[2, 2]") == ".x..x.");
    CHECK(changed("[2]", "[2, {place: 3, pupil: Ben}]") == ".....x");
}

}  // namespace mazebook

// The puzzles that need thought, read back from the PDF.
#include <fmt/format.h>
#include "base/builtin.h"
#include "paper/inspection.h"
#include "support/checks.h"
#include "support/sums.h"

namespace mazebook::paper {
TEST_CASE("a quiz is solved from the text of its page, and the key shows that route with its answers") {
    constexpr int kColumns = 4;
    constexpr int kRows = 5;
    const Printed book(
        "version: 2\nsections: [{count: 100, quiz: {times: [6, 7], divide: 8}}, {count: 100, quiz: {add: "
        "100, subtract: 20, equations: 2}}]");
    for (const ListedMaze& maze : book.mazes) {
        CAPTURE(maze.number);
        const std::vector<PrintedWord> words = book.pdf().words(maze.puzzle.page);
        const Point first = maze.puzzle.point(maze.route.front());
        const Point last = maze.puzzle.point(maze.route.back());
        const Point pitch{(last.x - first.x) / (kColumns - 1), (last.y - first.y) / (kRows - 1)};
        // Boxes stand at whole places, and answers halfway between them.
        const auto text_at = [&](Point place, double reach) {
            const Box around = Box::around({first.x + place.x * pitch.x, first.y + place.y * pitch.y},
                                           {2 * reach * pitch.x, 2 * reach * pitch.y});
            std::string text;
            for (const PrintedWord& word : words) text += around.contains(word.box.centre()) ? word.text : "";
            return text;
        };
        std::vector<std::string> answers;
        for (Point box; !(box == Point{kColumns - 1, kRows - 1});) {
            std::vector<Point> right;
            for (const Point step : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
                if (!Box{0, 0, kColumns - 1, kRows - 1}.contains(box + step)) continue;
                if (answers_sum(text_at(box, 0.34), std::stoi(text_at(box + step * 0.5, 0.12))))
                    right.push_back(step);
            }
            REQUIRE(right.size() == 1);
            REQUIRE(answers.size() < kColumns * kRows);
            answers.push_back(text_at(box + right[0] * 0.5, 0.12));
            box = box + right[0];
            REQUIRE(distance_to(maze.puzzle.line(maze.route),
                                {first.x + box.x * pitch.x, first.y + box.y * pitch.y}) < 0.35 * pitch.x);
        }
        REQUIRE(std::ssize(answers) + 1 == maze.route_cells);
        const std::string key = book.pdf().text(maze.answer->page, maze.answer->box);
        for (const std::string& answer : answers) CHECK_HOLDS(key, ' ' + answer + ' ');
    }
}

TEST_CASE("each kind prints a rule of its own in every language, whatever the instruction says") {
    const std::string sections =
        "sections: [{quiz: {times: 3}}, {follow: primes}, {follow: {multiples_of: 3}}, {hazards: 2}, {keys: "
        "1}, {starts: 2}, {stages: 2, size: 6}]";
    for (const std::string& language : builtin_names(Builtin::language)) {
        CAPTURE(language);
        const Printed book("version: 2\ndefaults: {instruction: Go}\nlanguage: " + language + '\n' +
                           sections);
        // Its font is optional.
        if (holds(book.messages(), "fonts-noto-cjk")) continue;
        std::set<std::string> rules;
        for (const ListedMaze& maze : book.mazes) {
            const Box page = book.pdf().page_box(maze.puzzle.page);
            check_page(book.pdf(), maze.puzzle.page, 36);
            const double top = maze.puzzle.box.bottom() + 24;
            rules.insert(book.pdf().text(maze.puzzle.page, {0, top, page.width, page.height - 58 - top}));
        }
        CHECK(rules.size() == book.mazes.size());
    }
}

TEST_CASE("a clue, the figures of show_stats and native digits are printed") {
    const Printed book(
        "style: {show_stats: true}\nsections: [{trail: {spell: {word: ship, clue: It sails}}}]");
    const ListedMaze& maze = book.mazes.front();
    CHECK_HOLDS(book.pdf().text(1), "It sails");
    CHECK_HOLDS(book.pdf().text(1), fmt::format("Dead ends: {} · Route: {} · Effort: {:.0f}", maze.dead_ends,
                                                maze.route_cells, *maze.effort));

    const std::string hindi = Printed(
                                  "title: क\nlanguage: hi\ndigits: native\nstyle: {show_seed: "
                                  "false}\nsections: [{quiz: {add: 20}}]")
                                  .pdf()
                                  .text(1);
    CHECK_HOLDS(hindi, "१");
    CHECK(hindi.find_first_of("0123456789") == std::string::npos);
}

}  // namespace mazebook::paper

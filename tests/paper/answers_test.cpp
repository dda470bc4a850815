// An answer key in large type, where its captions compete with its mazes.
#include <fmt/format.h>

#include "base/units.h"
#include "paper/inspection.h"
#include "support/checks.h"

namespace mazebook::paper {

TEST_CASE("a class's key in large print keeps its words whole and its mazes legible") {
    const std::string name = GENERATE("Amina", "Maximiliana Wolfeschlegelsteinhausen-Berg");
    const std::string answers = GENERATE("separate", "{place: separate, per_page: 12}");
    const Printed book(
        fmt::format("template: large-print\nanswers: {}\nclass: {{pupils: [{}, Ben, "
                    "Mai]}}\nsections: [{{count: 4, level: 2}}]",
                    answers, name));
    CAPTURE(name, answers, book.messages());
    REQUIRE(book.messages().empty());
    for (const ListedMaze& maze : book.mazes) {
        CHECK_HOLDS(book.pdf(1).text(maze.answer->page), fmt::format(" Maze {} ", maze.number));
        CHECK(maze.answer->path_width >= (answers == "separate" ? 3.5 : 1.5) * kMillimetre);
    }
    for (int page = 1; page <= book.pdf(1).pages(); ++page) check_page(book.pdf(1), page, 13 * kMillimetre);
}

}  // namespace mazebook::paper

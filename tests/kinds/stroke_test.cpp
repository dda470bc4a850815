#include "kinds/solvers.h"

namespace mazebook {

TEST_CASE("a stroke is one path with no fork, in the direction of reading") {
    for (const char* stroke : {"line", "zigzag", "wave", "arches", "loops", "spiral"}) {
        for (const auto& [top, sign] : {std::pair{"language: en", 1}, std::pair{"language: he", -1}}) {
            CAPTURE(stroke, top);
            for (const Puzzle& puzzle : puzzles_of(
                     fmt::format("route: tracing, stroke: {}, path_width: {{from: 14mm, to: 5mm}}", stroke),
                     4, top)) {
                const Grid& grid = puzzle.maze.grid();
                CHECK(std::ssize(puzzle.route) == grid.cell_count());
                CHECK(is_only_way(puzzle, anywhere));
                CHECK(sign * (grid.centre(puzzle.route.back()).x - grid.centre(puzzle.route.front()).x) >
                      0.4 * grid.bounds().width);
            }
        }
    }
}

TEST_CASE("strokes fill their pages, and a class may all have the same", "[short]") {
    const Planned book(
        with_section("stroke: [line, wave, zigzag, arches, wave]", "version: 3\nclass: {pupils: 3}"));
    CHECK(book.messages().empty());
    CHECK(book.plan.entries.size() == 3 * 8);
    REQUIRE(book.plan.documents.size() == 1);
    CHECK(book.plan.documents[0].pages.size() == 3 * 2);
}

TEST_CASE("wide paths and short pages take fewer rows") {
    for (const char* stroke : {"line", "zigzag", "wave", "arches", "loops", "spiral"}) {
        for (const char* top :
             {"paper: a4", "paper: letter", "orientation: landscape", "template: picture-book"}) {
            for (const int width : {6, 10, 12, 14, 15, 16, 18, 20}) {
                // A spiral of these is wider than the page.
                if (width > 18 && stroke == std::string("spiral")) continue;
                CAPTURE(stroke, top, width);
                const Planned book(
                    with_section(fmt::format("stroke: {}, theme: sea, path_width: {}mm", stroke, width),
                                 fmt::format("version: 3\n{}", top)));
                INFO(book.messages());
                CHECK(book.faults.all().empty());
            }
        }
    }
}

TEST_CASE("what a stroke cannot go with is refused with the reason") {
    check_refused("stroke: spiral, per_page: 6, path_width: 15mm", "too little room");
    check_refused("stroke: wave, route: puzzling", "route cannot go with stroke");
    check_refused("stroke: wave, route: any", "path to trace");
    check_refused("stroke: wave, level: 2", "path_width");
    check_refused("stroke: wave, shape: heart", "shape of its own");
    check_refused("stroke: wiggle", "zigzag");
    check_refused("guide: true", "give the way away");
}

}  // namespace mazebook

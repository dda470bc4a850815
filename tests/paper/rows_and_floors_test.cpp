// Strokes, floors and jumps, read back from the page.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/units.h"
#include "paper/inspection.h"
#include "support/checks.h"

namespace mazebook::paper {
namespace {

nlohmann::json first_as_data(const Printed& book) {
    build_on_disk({.configs = {book.folder.path("book.yaml")}, .output = book.folder.path("mazes.json")});
    return nlohmann::json::parse(book.folder.read("mazes.json")).at("mazes").at(0);
}

// Poppler joins words that are near one another, so it is asked for the letters in the box.
std::string printed_at(const Printed& book, int page, const Box& box) {
    const auto whole = [](double points) { return std::to_string(std::lround(10 * points)); };
    std::string text = output_of({"pdftotext", "-f", std::to_string(page), "-l", std::to_string(page), "-r",
                                  "720", "-x", whole(box.x), "-y", whole(box.y), "-W", whole(box.width), "-H",
                                  whole(box.height), book.pdf().file().string(), "-"});
    std::erase_if(text, [](char letter) { return letter <= ' '; });
    return text;
}

}  // namespace

TEST_CASE("a stroke's path is clear, as wide as was asked, and between two lines") {
    const std::string version = GENERATE("1", "3");
    const Printed book(
        "version: " + version +
        "\nstyle: {ground_colour: white, text_colour: blue, accent_colour: blue}\n"
        "defaults: {path_width: {from: 14mm, to: 6mm}, theme: farm}\n"
        "sections: [{stroke: [line, zigzag, wave, arches]}, {stroke: loops}, {stroke: spiral}]\n");
    REQUIRE(book.mazes.size() == 9);
    CHECK(book.messages().empty());
    CHECK(book.pdf().pages() == 3);
    CHECK(book.mazes[0].puzzle.path_width == Approx(14 * kMillimetre).margin(0.01));
    CHECK(book.mazes[3].puzzle.path_width == Approx(6 * kMillimetre).margin(0.01));
    for (const ListedMaze& maze : book.mazes) {
        CAPTURE(maze.number);
        const Placing& at = maze.puzzle;
        const Raster ink = book.pdf().raster(at.page, at.box.inset(-2), 2);
        const std::vector<Point> middle = at.line(maze.route);
        int on_edge = 0;
        for (const Point point : ink.sample(Ink::black, 7)) {
            // A spiral ends in a clearing, with a picture.
            if (distance(point, middle.back()) < 3 * at.path_width) continue;
            REQUIRE(distance_to(middle, point) > at.path_width / 2 - 1);
            ++on_edge;
        }
        CHECK(on_edge > 100);
        check_page(book.pdf(), at.page, 6 * kMillimetre);
    }
}

TEST_CASE("a guide dots the middle of any path to trace") {
    for (const char* keys : {"stroke: loops", "path_width: 12mm"}) {
        const auto dotted = [&](bool guide) {
            const Printed book(fmt::format(
                "style: {{wall_colour: red}}\nsections: [{{route: tracing, guide: {}, {}}}]", guide, keys));
            const ListedMaze& maze = book.mazes.at(0);
            return book.pdf().raster(1, maze.puzzle.box, 3).share_on(Ink::red, maze.puzzle.line(maze.route));
        };
        CHECK(dotted(false) == 0);
        CHECK(dotted(true) == Approx(0.36).margin(0.1));
    }
}

TEST_CASE("each stair's letter is printed at both its ends, and each floor has its number") {
    const Printed book("version: 3\nseed: 7\nsections: [{floors: 3, level: 6}]");
    const auto maze = first_as_data(book);
    const Placing& at = book.mazes.at(0).puzzle;
    const auto printed_in = [&](int cell) {
        const Point centre = at.point({maze["cells"][cell][0], maze["cells"][cell][1]});
        return printed_at(book, 1, Box::around(centre, {at.path_width, at.path_width}));
    };
    std::string letters;
    for (const auto& stair : maze["stairs"]) {
        CHECK(printed_in(stair[0]) == printed_in(stair[1]));
        CHECK(std::ranges::count(maze["passages"], stair) == 1);
        letters += printed_in(stair[0]);
    }
    CHECK(letters == "ABCDEF");
    CHECK(maze["passages"].size() == maze["cells"].size() - 1);
    for (const char* floor : {"Floor 1", "Floor 2", "Floor 3"}) CHECK_HOLDS(book.pdf().text(1), floor);
    check_page(book.pdf(), 1, 6 * kMillimetre);
}

TEST_CASE("on every grid, the key to floors touches no wall") {
    const std::string grid = GENERATE("square", "hex", "triangle", "circle", "octagon", "pentagon");
    const Printed book(
        kInks + fmt::format("answers: {{per_page: 1}}\nsections: [{{floors: 3, level: 6, grid: {}}}]", grid));
    const Raster key = raster_of(book, book.mazes.at(0).answer.value());
    CHECK(key.pieces(Ink::red) >= 5);
    CHECK_FALSE(key.contact(Ink::red, Ink::black));
}

TEST_CASE("a jump's key numbers the moves") {
    const Printed book("version: 3\nseed: 7\nsections: [{jump: {moves: 12}}]");
    const auto maze = first_as_data(book);
    CHECK(maze["kind"] == "jump");
    CHECK(maze["passages"].empty());
    CHECK(maze["labels"].size() == 36);
    const Placing& key = book.mazes.at(0).answer.value();
    const double box = key.box.width / 6;
    for (int move = 1; move <= 12; ++move) {
        const auto& cell = maze["cells"][maze["route"][move].get<int>()];
        const Box corner =
            Box::around(key.point({cell[0], cell[1]}) + Point{0.3, 0.3} * box, {0.3 * box, 0.3 * box});
        CHECK(printed_at(book, key.page, corner) == std::to_string(move));
    }
}

}  // namespace mazebook::paper

// The `paths` look, the centre room and the marks at the doors, read back from the page.
#include <fmt/format.h>

#include <algorithm>

#include "base/units.h"
#include "paper/inspection.h"
#include "support/checks.h"

namespace mazebook::paper {
namespace {

const Options kSquareIcons{.files = {{"red.svg",
                                      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect "
                                      "width='9' height='9' fill='#f00'/></svg>"},
                                     {"blue.svg",
                                      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect "
                                      "width='9' height='9' fill='#00f'/></svg>"}}};

// Each icon is a square of one ink, and nothing else has colour.
Printed with_square_icons(const std::string& top, const std::string& keys) {
    return Printed(
        fmt::format(
            "{}\nanswers: none\nstyle: {{accent_colour: black, text_colour: black, ground_colour: white}}\n"
            "sections: [{{icons: [red.svg, blue.svg], {}}}]\n",
            top, keys),
        kSquareIcons);
}

Box icon_box(const Raster& page, Ink ink) {
    const std::optional<Box> box = page.bounds(ink);
    REQUIRE(box);
    return box.value();
}

}  // namespace

TEST_CASE("paths have one way through, on every grid") {
    for (const char* keys :
         {"size: 7x6", "grid: hex, size: 6x6", "grid: octagon, size: 7x6", "grid: pentagon, size: 6x6",
          "grid: octagon, shape: apple, level: 4", "grid: pentagon, shape: apple, level: 4",
          "grid: triangle, size: 11x6", "grid: circle, size: 5, ends: corners", "grid: organic, level: 4",
          "shape: heart, level: 4", "shape: house, outline: cells, level: 5",
          "size: 9x8, ends: {start: left, finish: right}", "route: tracing"}) {
        CAPTURE(keys);
        const Printed book(fmt::format(
            "version: 2\nstyle: {{accent_colour: '#00c000', text_colour: blue, ground_colour: black}}\n"
            "sections: [{{count: 2, look: paths, {}}}]\n",
            keys));
        for (const ListedMaze& maze : book.mazes) {
            check_one_way(book, maze);
            check_page(book.pdf(), maze.puzzle.page, 6 * kMillimetre);
        }
    }
}

TEST_CASE("paths stay white in 1-bit, even on a screen") {
    const auto dots = [](const char* ground) {
        return Printed(fmt::format("{{style: {{ground_colour: {}}}, sections: [{{grid: octagon, size: 13x6, "
                                   "per_page: 2, look: paths}}]}}",
                                   ground))
            .pdf()
            .black_dots(1, 72);
    };
    const Printed book("sections: [{grid: octagon, size: 13x6, per_page: 2, look: paths}]");
    const Box& maze = book.mazes.at(0).puzzle.box;
    CHECK(dots("black") - dots("white") < 0.7 * maze.width * maze.height);
}

TEST_CASE("paths are white with black edges on the ground's colour, so a photocopier keeps them") {
    const Printed book(
        "style: {ground_colour: '#0000ff', accent_colour: black}\nsections: [{size: 8, look: paths, weave: "
        "60%}]");
    const ListedMaze& maze = book.mazes.at(0);
    const Raster ink = book.pdf().raster(1, maze.puzzle.box.inset(-maze.puzzle.path_width / 2), 1.5);
    CHECK(ink.count(Ink::blue, maze.puzzle.box) > ink.count(Ink::paper, maze.puzzle.box) / 4);
    const std::optional<Point> gap = ink.contact(Ink::blue, Ink::paper);
    if (gap) FAIL_CHECK("the ground meets the paper at " << *gap);
}

TEST_CASE("outlines and icons keep their weight in 1-bit") {
    const std::string keys = GENERATE("shape: cat, level: 3, look: paths", "grid: hex, level: 4",
                                      "size: 5, icons: [crab, octopus]");
    const Printed book("version: 2\ntemplate: minimal\nstyle: {ground_colour: white}\nsections: [{" + keys +
                       "}]");
    const int black = book.pdf().raster(1, book.pdf().page_box(1), 150 / kInch).count(Ink::black);
    CHECK(book.pdf().black_dots(1, 150) > 0.9 * black);
}

TEST_CASE("icons are large, and stand in line with their doors on the sides that are named") {
    const std::map<std::string, Point> sides{
        {"left", {-1, 0}}, {"right", {1, 0}}, {"top", {0, -1}}, {"bottom", {0, 1}}};
    for (const auto& [start, finish] :
         {std::pair{"left", "right"}, {"bottom", "top"}, {"right", "bottom"}, {"top", "top"}}) {
        CAPTURE(start, finish);
        const Printed book = with_square_icons(
            "version: 2", fmt::format("level: 4, ends: {{start: {}, finish: {}}}", start, finish));
        const ListedMaze& maze = book.mazes.at(0);
        const Raster page = book.pdf().raster(1);
        const auto check_icon = [&](Ink ink, Point end, Point outward) {
            const Box icon = icon_box(page, ink);
            CHECK(icon.width > 25 * kMillimetre);
            CHECK_FALSE(icon.overlaps(maze.puzzle.box));
            const Point apart = icon.centre() - maze.puzzle.point(end);
            CHECK(dot(apart, outward) > icon.width / 2);
            CHECK(std::abs(cross(apart, outward)) < 0.25 * icon.width);
        };
        check_icon(Ink::red, maze.route.front(), sides.at(start));
        check_icon(Ink::blue, maze.route.back(), sides.at(finish));
    }
}

TEST_CASE("a centre room holds its icon, and nothing outside looks like a finish") {
    for (const char* keys : {"grid: circle, level: 3", "grid: circle, level: 8", "ends: centre, level: 4",
                             "ends: centre, level: 6, grid: hex", "ends: centre, level: 6, grid: triangle",
                             "ends: centre, level: 6, look: paths, weave: 40%",
                             "ends: centre, level: 5, shape: heart, loops: 20%"}) {
        CAPTURE(keys);
        const Printed book = with_square_icons("version: 2", keys);
        const Raster page = book.pdf().raster(1, 2);
        const Box icon = icon_box(page, Ink::blue);
        CHECK(icon.width > 12 * kMillimetre);
        check_within(icon, book.mazes.at(0).puzzle.box);
        CHECK(page.count(Ink::black, icon) == 0);
        CHECK_FALSE(page.contact(Ink::blue, Ink::black));
    }
    const Printed released = with_square_icons("", "grid: circle, level: 7");
    const Box maze = released.mazes.at(0).puzzle.box;
    const Raster page = released.pdf().raster(1);
    CHECK(page.count(Ink::blue) ==
          page.count(Ink::blue, Box::around(maze.centre(), {maze.width / 4, maze.width / 4})));
    for (const PrintedWord& word : released.pdf().words(1))
        CHECK((word.text != "Finish" || maze.contains(word.box.centre())));
}

TEST_CASE("ends: reading starts where the language does") {
    const auto start_of = [](const std::string& top) {
        return Printed(top + "\nsections: [{size: 6}]").mazes.at(0).route.front();
    };
    CHECK(start_of("version: 2").x < 0.2);
    CHECK(start_of("version: 2\nlanguage: ar").x > 0.8);
    CHECK(start_of("language: ar").x < 0.2);
    CHECK(start_of("language: he\ndefaults: {ends: reading}").x > 0.8);
}

TEST_CASE("crowded large print gives real mazes in version 2, and a warning in version 1") {
    const std::string config =
        "template: large-print\nsections: [{count: 4, per_page: 4, ends: farthest, icons: [mouse, "
        "cheese]}]\n";
    CHECK_HOLDS(Printed(config).messages(), "room only for a maze of size 2x2");
    const Printed book("version: 2\n" + config);
    CHECK(book.messages().empty());
    for (const ListedMaze& maze : book.mazes) CHECK(maze.cells >= 20);
}

TEST_CASE("on a crowded page, each mark stays at its own end") {
    const Printed book = with_square_icons("template: large-print\norientation: landscape",
                                           "count: 6, per_page: 6, size: 3x12");
    check_page(book.pdf(), 1, 6 * kMillimetre);
    const Raster page = book.pdf().raster(1, 2);
    CHECK_FALSE(page.contact(Ink::red, Ink::black));
    CHECK_FALSE(page.contact(Ink::blue, Ink::black));
    for (const ListedMaze& maze : book.mazes) {
        const Box around = maze.puzzle.box.inset(-100, -45);
        Box lower = around;
        const Box upper = lower.take_top(around.height / 2);
        CHECK(page.count(Ink::red, upper) > 0);
        CHECK(page.count(Ink::blue, lower) > 0);
        CHECK(page.count(Ink::red, lower) + page.count(Ink::blue, upper) == 0);
        CHECK_FALSE(holds(book.pdf().text(1, upper), "Finish"));
        CHECK_FALSE(holds(book.pdf().text(1, lower), "Start"));
    }
}

}  // namespace mazebook::paper

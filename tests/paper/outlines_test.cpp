// Mazes in true outlines and of organic cells, read from their ink.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/builtin.h"
#include "base/units.h"
#include "paper/inspection.h"
#include "support/checks.h"

namespace mazebook::paper {
namespace {

std::vector<std::string> capital_letters() {
    std::vector<std::string> shapes;
    for (char letter = 'A'; letter <= 'Z'; ++letter) shapes.push_back(fmt::format("{{text: {}}}", letter));
    return shapes;
}

// A section for each shape, with its name for a title.
std::string book_of(const std::vector<std::string>& shapes, const std::string& keys, int seed = 7) {
    std::string config =
        fmt::format("version: 2\nseed: {}\npaper: a4\nanswers: none\n{}sections:\n", seed, kInks);
    for (const std::string& shape : shapes)
        config += fmt::format("  - {{title: '{0}', shape: {0}, {1}}}\n", shape, keys);
    return config;
}

// The ground is red. It lies in one piece on each side of the route, and a path may graze the heart's notch.
void check_ground(const Printed& book, const ListedMaze& maze, bool has_other_parts) {
    INFO(maze.section);
    const Raster ink = raster_of(book, maze.puzzle, 30);
    const std::optional<Point> gap = ink.contact(Ink::red, Ink::paper);
    if (gap) FAIL_CHECK("the ground meets the paper at " << *gap);
    if (has_other_parts) return;
    const int pieces = ink.pieces(Ink::red);
    CHECK(pieces >= 2);
    CHECK(pieces <= 3);
}

std::string on_red_ground(const std::string& config) {
    const std::string inks = "solution_colour";
    return std::string(config).replace(config.find(inks), inks.size(), "ground_colour");
}

}  // namespace

TEST_CASE("the reading of corridors finds a second way, a gap and a squeeze") {
    const Printed book(book_of({"heart"}, "size: 9, loops: 100%"));
    CHECK(corridors_of(book, book.mazes.at(0)).islands > 0);

    // A room with a door at the left and at the right, and a wall across it with a slit.
    const auto room = [](int slit, int hole) {
        std::vector<Ink> pixels(10'000, Ink::paper);
        for (int along = 10; along <= 90; ++along) {
            if (std::abs(along - 50) > 10) pixels[along * 100 + 10] = pixels[along * 100 + 90] = Ink::black;
            if (std::abs(along - 50) > slit) pixels[along * 100 + 50] = Ink::black;
            if (std::abs(along - 30) >= hole) pixels[10 * 100 + along] = Ink::black;
            pixels[90 * 100 + along] = Ink::black;
        }
        return read_corridors({{}, 1, 100, pixels}, {0, 0, 100, 100}, {{10, 50}, {90, 50}}, 20);
    };
    CHECK(room(8, 0).joins_doors);
    CHECK_FALSE(room(-1, 0).joins_doors);
    CHECK_FALSE(room(8, 0).leaks);
    CHECK_FALSE(room(8, 0).beyond_squeeze);
    CHECK(room(8, 1).leaks);
    CHECK(room(3, 0).beyond_squeeze);
}

TEST_CASE("every shape and capital letter is a perfect maze at level 3, with paths of 8 mm on A4") {
    for (const std::vector<std::string>& shapes : {builtin_names(Builtin::shape), capital_letters()}) {
        const Printed book(book_of(shapes, "level: 3"));
        CHECK(book.messages().empty());
        REQUIRE(book.mazes.size() == shapes.size());
        for (const ListedMaze& maze : book.mazes) {
            INFO(maze.section);
            CHECK(maze.puzzle.path_width >= 8 * kMillimetre);
            CHECK(std::abs(*maze.effort / effort_of_level(3) - 1) <= 0.03);
            check_one_way(book, maze);
        }
    }
}

TEST_CASE("every shape reaches level 2, and has both its words") {
    const Printed book(book_of(builtin_names(Builtin::shape), "level: 2"));
    CHECK(book.messages().empty());
    for (const ListedMaze& maze : book.mazes) {
        INFO(maze.section);
        CHECK(std::abs(*maze.effort / effort_of_level(2) - 1) <= 0.03);
        for (const char* word : {" Start ", " Finish "}) CHECK_HOLDS(book.pdf().text(maze.puzzle.page), word);
    }
}

TEST_CASE("on every grid a true outline has one way through, no gap but its doors, and no squeeze") {
    const std::string grid =
        GENERATE("square", "organic", "hex", "triangle", "circle", "octagon", "pentagon");
    const std::string keys = fmt::format("grid: {}, level: 4, ends: random", grid);
    INFO(keys);
    const Printed walls(book_of({"star", "cat", "{text: B}"}, keys));
    for (const ListedMaze& maze : walls.mazes) check_one_way(walls, maze);
    const Printed paths(on_red_ground(book_of({"heart", "cat"}, keys + ", look: paths")));
    for (const ListedMaze& maze : paths.mazes) {
        check_one_way(paths, maze);
        check_ground(paths, maze, maze.section == "cat");
    }
}

TEST_CASE("so has every shape and capital letter, at each level", "[.full]") {
    const std::string keys =
        GENERATE("level: 2", "level: 6, ends: random", "level: 3, grid: organic",
                 "level: 6, grid: organic, ends: random", "level: 4, grid: hex", "level: 4, grid: triangle",
                 "level: 5, grid: circle, ends: corners", "level: 3, look: paths",
                 "level: 5, look: paths, ends: random", "level: 3, look: paths, grid: organic",
                 "level: 5, look: paths, grid: organic, ends: random", "level: 4, look: paths, grid: hex",
                 "level: 4, look: paths, grid: triangle", "level: 4, look: tubes", "route: tracing");
    INFO(keys);
    std::vector<std::string> shapes = builtin_names(Builtin::shape);
    std::ranges::copy(capital_letters(), std::back_inserter(shapes));
    const Printed book(on_red_ground(book_of(shapes, keys)));
    REQUIRE(book.mazes.size() == shapes.size());
    for (const ListedMaze& maze : book.mazes) {
        check_one_way(book, maze);
        if (keys.find("paths") != std::string::npos) check_ground(book, maze, maze.section != "heart");
    }
}

TEST_CASE("a shape's icons and words touch no line of its picture") {
    const std::string icon =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0H9V9H0Z' fill='#f00'/></svg>";
    const Printed book(
        book_of(builtin_names(Builtin::shape), "level: 3, look: paths, icons: [red.svg, red.svg]"),
        {.files = {{"red.svg", icon}}});
    for (const ListedMaze& maze : book.mazes) {
        INFO(maze.section);
        const Raster page = book.pdf().raster(maze.puzzle.page);
        CHECK(page.pieces(Ink::red) == 2);
        CHECK(page.count(Ink::red) > 2 * std::pow(18 * kMillimetre, 2));
        CHECK_FALSE(page.contact(Ink::red, Ink::black));
        CHECK_FALSE(page.contact(Ink::blue, Ink::black));
    }
}

TEST_CASE("an icon that is a small part of its page is cropped to its drawing") {
    const std::string on_white =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 300 200'><path d='M0 0H300V200H0Z' "
        "fill='#fff'/>"
        "<path d='M250 150h30v30h-30z' fill='#f00'/></svg>";
    const std::string whole =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0H9V9H0Z' fill='#f00'/></svg>";
    const Printed book(
        "version: 2\nanswers: none\ndefaults: {size: 8}\nsections:\n  - icons: [whole.svg, mouse]\n"
        "  - icons: [page.svg, mouse]\n  - icons: [white.svg, mouse]\n",
        {.files = {{"whole.svg", whole},
                   {"white.svg", on_white},
                   {"page.svg", bytes_of(MAZEBOOK_SOURCE_DIR "/tests/render/inputs/page-icon.svg")}}});
    const auto width_on = [&](int page) { return book.pdf().raster(page).bounds(Ink::red).value().width; };
    for (const int page : {2, 3}) CHECK(width_on(page) == Approx(width_on(1)).epsilon(0.12));
}

TEST_CASE("a letter's hole is tinted, so that it is not taken for a corridor") {
    const Printed book(book_of({"{text: O}", "{text: D}"}, "level: 3"));
    for (const ListedMaze& maze : book.mazes) {
        const Ink middle = raster_of(book, maze.puzzle).at(maze.puzzle.box.centre());
        CHECK(middle != Ink::paper);
        CHECK(middle != Ink::black);
    }
}

TEST_CASE("true outlines go with a class set, a trail, loops and answers") {
    const std::string grid = GENERATE("square", "organic");
    INFO(grid);
    const Printed book(
        fmt::format("version: 2\n{}class: {{pupils: [Amina, Ben], adjust: {{Ben: 1}}}}\n"
                    "defaults: {{grid: {}, level: 4}}\nsections:\n"
                    "  - {{shape: {{text: $initial}}, trail: {{spell: $name}}}}\n"
                    "  - {{shape: whale, loops: 40%}}\n",
                    kInks, grid));
    REQUIRE(book.mazes.size() == 4);
    for (const ListedMaze& maze : book.mazes) {
        INFO(maze.pupil << ", maze " << maze.number);
        CHECK(*maze.level == Approx(maze.pupil == "Ben" ? 5 : 4).margin(0.1));
        const Raster key = raster_of(book, *maze.answer, 24);
        const std::vector<Point> route = maze.answer->line(maze.route);
        CHECK(key.share_on(Ink::black, route) == 0);
        CHECK(key.share_on(Ink::red, route) > (maze.number == 1 ? 0.4 : 0.99));
        if (maze.number == 1) {
            CHECK(trail_of(maze).size() == maze.pupil.size());
            CHECK_FALSE(raster_of(book, maze.puzzle, 60).contact(Ink::blue, Ink::black));
            check_one_way(book, maze);
        } else {
            const Corridors found = corridors_of(book, maze);
            CHECK_FALSE(found.leaks);
            CHECK(found.islands > 0);
        }
    }
}

TEST_CASE("what needs whole squares refuses a true outline and organic cells, with the reason") {
    for (const auto& [keys, reason] :
         {std::pair{"shape: cat, outline: smooth, weave: 50%", "weave needs whole squares"},
          {"grid: organic, weave: 50%", "weave needs square cells"},
          {"grid: organic, algorithm: eller", "needs whole rows of squares"},
          {"grid: organic, reveal: star", "reveal needs square cells"},
          {"grid: organic, shape: cat, outline: cells", "organic cells follow the true outline"}}) {
        const Printed book(fmt::format("version: 2\nsections: [{{{}}}]", keys), {.may_refuse = true});
        CHECK(book.refused());
        CHECK_HOLDS(book.messages(), reason);
    }
}

TEST_CASE("clip art becomes a maze in the shape of its subject") {
    // How much of its box each fills. The walls of a house count, and the ground behind a fish does not.
    for (const auto& [file, least, most] : {std::tuple{"pale-house.png", 0.55, 0.8},
                                            {"line-house.svg", 0.55, 0.8},
                                            {"fish-on-black.png", 0.4, 0.7}}) {
        INFO(file);
        const Printed book(
            book_of({fmt::format("{{image: \"{}/tests/render/inputs/{}\"}}", MAZEBOOK_SOURCE_DIR, file)},
                    "level: 4, per_page: 2"));
        CHECK(book.messages().empty());
        const ListedMaze& maze = book.mazes.at(0);
        check_one_way(book, maze);
        const double share = corridors_of(book, maze).area / (maze.puzzle.box.width * maze.puzzle.box.height);
        CHECK(share > least);
        CHECK(share < most);
    }
}

}  // namespace mazebook::paper

// Mazes read back from the rasterised PDF: walls, ends, routes, shapes, trails and hidden pictures.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/units.h"
#include "paper/inspection.h"
#include "support/checks.h"
#include "support/pictures.h"

namespace mazebook::paper {
namespace {

Printed section_of(const std::string& keys, const Options& options = {}) {
    return Printed(kInks + fmt::format("sections: [{{{}}}]\n", keys), options);
}

// A maze of square cells, from its ink alone. Cells are numbered row by row.
struct Reading {
    std::vector<std::vector<int>> passages;
    std::vector<int> gaps;  // their cells
    bool operator==(const Reading&) const = default;
};

Point cell_middle(const ListedMaze& maze, int cell) {
    const int row = cell / maze.columns;
    return {(cell % maze.columns + 0.5) / maze.columns, (row + 0.5) / maze.rows};
}

int cell_at(const ListedMaze& maze, Point share) {
    return static_cast<int>(share.y * maze.rows) * maze.columns + static_cast<int>(share.x * maze.columns);
}

Reading read_walls(const Raster& raster, const Placing& placing, const ListedMaze& maze) {
    Reading reading{std::vector<std::vector<int>>(maze.cells)};
    const Point pitch{1.0 / maze.columns, 1.0 / maze.rows};
    for (int cell = 0; cell < maze.cells; ++cell) {
        for (const Point step : {Point{0, -pitch.y}, {-pitch.x, 0}, {pitch.x, 0}, {0, pitch.y}}) {
            const Point middle = cell_middle(maze, cell);
            if (raster.near(Ink::black, placing.point(middle + step * 0.5), placing.path_width / 8)) continue;
            if (Box{0, 0, 1, 1}.contains(middle + step)) {
                reading.passages[cell].push_back(cell_at(maze, middle + step));
            } else {
                reading.gaps.push_back(cell);
            }
        }
    }
    return reading;
}

// The way back from each cell toward `root`; -1 where there is none.
std::vector<int> ways_to(const Reading& reading, int root) {
    std::vector<int> parents(reading.passages.size(), -1);
    parents[root] = root;
    std::vector<int> queue{root};
    for (std::size_t at = 0; at < queue.size(); ++at) {
        for (const int next : reading.passages[queue[at]]) {
            if (parents[next] >= 0) continue;
            parents[next] = queue[at];
            queue.push_back(next);
        }
    }
    return parents;
}

// Solves the ink, and holds the manifest and the key to that solution.
Reading check_read_back(const Printed& book, const ListedMaze& maze, bool perfect = true) {
    Reading reading = read_walls(raster_of(book, maze.puzzle), maze.puzzle, maze);
    int mouths = 0;
    int dead_ends = 0;
    for (const std::vector<int>& ways : reading.passages) {
        mouths += static_cast<int>(ways.size());
        dead_ends += ways.size() == 1 ? 1 : 0;
    }
    CHECK((mouths / 2 == maze.cells - 1) == perfect);
    CHECK(dead_ends == maze.dead_ends);
    REQUIRE(std::ranges::count(ways_to(reading, 0), -1) == 0);
    if (maze.route.empty()) return reading;

    const std::vector<int> parents = ways_to(reading, cell_at(maze, maze.route.back()));
    std::set<int> solved{cell_at(maze, maze.route.front())};
    for (int cell = cell_at(maze, maze.route.front()); cell != parents[cell];)
        solved.insert(cell = parents[cell]);
    CHECK(std::ssize(solved) == maze.route_cells);

    const Placing& answer = maze.answer.value();
    const Raster key = raster_of(book, answer);
    CHECK((read_walls(key, answer, maze) == reading));
    std::set<int> drawn;
    for (int cell = 0; cell < maze.cells; ++cell) {
        if (key.near(Ink::red, answer.point(cell_middle(maze, cell)), 0.45 * answer.path_width))
            drawn.insert(cell);
    }
    CHECK(drawn.size() == solved.size());
    if (perfect) CHECK(drawn == solved);
    return reading;
}

// Intersection over union of the stencil, stretched over the box, and what `covered` says of each point.
template <typename Covered>
double likeness(const Stencil& stencil, const Box& box, Covered covered) {
    double both = 0;
    double either = 0;
    for (int y = 0; y < stencil.height; y += 5) {
        for (int x = 0; x < stencil.width; x += 5) {
            const bool inked = covered(Point{box.x + box.width * (x + 0.5) / stencil.width,
                                             box.y + box.height * (y + 0.5) / stencil.height});
            both += inked && stencil.inside(x, y) ? 1 : 0;
            either += inked || stencil.inside(x, y) ? 1 : 0;
        }
    }
    return both / either;
}

// A point is in a maze where a wall lies within half a cell.
double maze_likeness(const Printed& book, const ListedMaze& maze, const Stencil& stencil) {
    const Raster raster = raster_of(book, maze.puzzle, 8);
    return likeness(stencil, maze.puzzle.box,
                    [&](Point at) { return raster.near(Ink::black, at, 0.55 * maze.puzzle.path_width); });
}

// The route's way in and out lies beyond the picture, so the picture's place is searched for, a cell at a
// time.
double reveal_likeness(const Printed& book, const ListedMaze& maze, const Stencil& stencil) {
    const Placing& answer = maze.answer.value();
    const Raster key = raster_of(book, answer, 8);
    const auto filled = [&](int cell) { return key.at(answer.point(cell_middle(maze, cell))) == Ink::red; };
    std::optional<Box> solid;
    for (int cell = 0; cell + maze.columns + 1 < maze.cells; ++cell) {
        const int opposite = cell + maze.columns + 1;
        if (!filled(cell) || !filled(cell + 1) || !filled(opposite - 1) || !filled(opposite)) continue;
        const Point half{0.5 / maze.columns, 0.5 / maze.rows};
        const Point corner = cell_middle(maze, cell) - half;
        solid = solid.value_or(Box::around(corner, {}))
                    .including(corner)
                    .including(cell_middle(maze, opposite) + half);
    }
    return likeness(stencil, solid.value(), [&](Point at) { return filled(cell_at(maze, at)); });
}

TEST_CASE("the ink is a perfect maze with two gaps, and the key has the same walls and its route",
          "[short]") {
    const Printed book = section_of("count: 2, size: 7x9, per_page: 2");
    check_files(book);
    REQUIRE(book.mazes.size() == 2);
    for (const ListedMaze& maze : book.mazes) {
        CHECK(check_read_back(book, maze).gaps == std::vector{0, 62});
        check_ink(book, maze);
    }
}

TEST_CASE("every algorithm and strategy prints a perfect maze under its caption") {
    const Printed book(std::string(kInks) + R"(defaults: {size: 9x8, per_page: 4}
sections:
  - strategy: [newest, random, oldest, middle, {newest: 90, random: 10}]
  - algorithm: [backtracker, prim, hunt-and-kill, eller, division, kruskal, wilson, aldous-broder, binary-tree, sidewinder]
)");
    REQUIRE(book.mazes.size() == 15);
    CHECK(book.mazes[0].strategy == std::map<std::string, double>{{"newest", 1}});
    CHECK(book.mazes[4].strategy.at("random") == Approx(0.1));
    CHECK_HOLDS(book.pdf().text(book.mazes[4].puzzle.page), "90% newest, 10% random");
    for (const ListedMaze& maze : book.mazes) {
        INFO(maze.algorithm);
        CHECK(check_read_back(book, maze).gaps.size() == 2);
        if (maze.number > 5) CHECK_HOLDS(book.pdf().text(maze.puzzle.page), maze.algorithm);
    }
}

TEST_CASE("a tiny, a thin and a long maze are ordinary") {
    for (const char* size : {"2x2", "1x9", "9x1", "40x3"}) {
        INFO(size);
        const Printed book = section_of(fmt::format("size: {}", size));
        CHECK(check_read_back(book, book.mazes.at(0)).gaps.size() == 2);
        check_ink(book, book.mazes[0]);
    }
}

TEST_CASE("an end on the edge is a gap with its word, and an end inside has a symbol") {
    const std::vector<std::pair<const char*, int>> cases{{"corners", 2},
                                                         {"farthest", 2},
                                                         {"random", 2},
                                                         {"centre", 1},
                                                         {"{start: [1, 4], finish: [9, 2]}", 2},
                                                         {"{start: [3, 3], finish: [7, 8]}", 0}};
    for (const auto& [ends, gaps] : cases) {
        INFO(ends);
        const Printed book = section_of(fmt::format("count: 3, size: 9x11, ends: {}", ends));
        for (const ListedMaze& maze : book.mazes) {
            const Reading reading = read_walls(raster_of(book, maze.puzzle), maze.puzzle, maze);
            CHECK(std::ssize(reading.gaps) == gaps);
            check_ink(book, maze, {.gaps = gaps});
            const Raster page = book.pdf().raster(maze.puzzle.page);
            for (const Point end : {maze.route.front(), maze.route.back()}) {
                const bool open = std::ranges::count(reading.gaps, cell_at(maze, end)) > 0;
                CHECK(page.near(Ink::green, maze.puzzle.point(end),
                                maze.puzzle.path_width * (open ? 1.2 : 0.1)));
            }
            CHECK_HOLDS(book.pdf().text(maze.puzzle.page), " Start ");
            CHECK_HOLDS(book.pdf().text(maze.puzzle.page), " Finish ");
        }
    }
}

TEST_CASE("with no ends the border is closed, and there are no marks and no answer") {
    const Printed book = section_of("size: 6x6, ends: none");
    const ListedMaze& maze = book.mazes.at(0);
    CHECK(check_read_back(book, maze).gaps.empty());
    CHECK((maze.route.empty() && !maze.effort && !maze.level && !maze.answer));
    CHECK(book.pdf().pages() == 1);
    CHECK_FALSE(holds(book.pdf().text(1), "Start"));
}

TEST_CASE("with loops, the key shows a shortest route") {
    const Printed book = section_of("count: 4, size: 12x12, loops: 60%");
    for (const ListedMaze& maze : book.mazes) {
        check_read_back(book, maze, false);
        check_ink(book, maze, {.loops = true});
    }
}

TEST_CASE("on each grid the route touches no ink, and the walls form exactly two pieces") {
    const std::string grid = GENERATE("square", "hex", "triangle", "circle", "octagon", "pentagon");
    const Printed book(kInks + fmt::format(R"(defaults: {{grid: {}, count: 2, per_page: 2, ends: corners}}
sections:
  - {{size: 8}}
  - {{size: 8, ends: farthest, algorithm: wilson}}
  - {{level: 5, ends: random}}
  - {{shape: [heart, {{text: Bi}}], per_page: 1}}
  - {{size: 7, ends: centre}}
  - {{size: 7, look: tubes}}
)",
                                           grid));
    INFO(grid);
    check_files(book);
    REQUIRE(book.mazes.size() == 12);
    for (const ListedMaze& maze : book.mazes) {
        CHECK(maze.grid == grid);
        check_ink(book, maze,
                  {.gaps = maze.number == 9 || maze.number == 10 ? 1 : 2, .tubes = maze.number > 10});
    }
    for (const int levelled : {4, 5})
        CHECK(*book.mazes[levelled].effort == Approx(effort_of_level(5)).epsilon(0.031));
}

TEST_CASE("the key's line breaks where it passes under a bridge") {
    const Printed book = section_of("count: 4, size: 12x12, weave: 100%");
    int tunnels = 0;
    for (const ListedMaze& maze : book.mazes) {
        check_ink(book, maze, {.tubes = true, .weave = true});
        const Raster key = raster_of(book, *maze.answer);
        CHECK(key.share_on(Ink::black, maze.answer->line(maze.route)) < 0.15);
        tunnels += key.pieces(Ink::red) - 1;
    }
    CHECK(tunnels > 0);
}

TEST_CASE("shade tints the answer and leaves the puzzle white") {
    const Printed book = section_of("size: 10x10, shade: true");
    const ListedMaze& maze = book.mazes.at(0);
    check_ink(book, maze, {.shade = true});
    const Raster puzzle = raster_of(book, maze.puzzle);
    const Raster key = raster_of(book, *maze.answer);
    for (int cell = 0; cell < maze.cells; ++cell) {
        CHECK(puzzle.at(maze.puzzle.point(cell_middle(maze, cell))) == Ink::paper);
        CHECK(key.at(maze.answer->point(cell_middle(maze, cell))) != Ink::paper);
    }
}

TEST_CASE("path_width is the clear width on paper, and a ramp narrows it") {
    const Printed book = section_of("count: 3, path_width: {from: 20mm, to: 8mm}");
    const std::array widths{20 * kMillimetre, 14 * kMillimetre, 8 * kMillimetre};
    REQUIRE(book.mazes.size() == widths.size());
    for (const ListedMaze& maze : book.mazes) {
        // The top left cell's gap is the only white in that part of the border.
        const double pitch = maze.puzzle.box.width / maze.columns;
        const Point corner = maze.puzzle.box.corner();
        const Raster raster = book.pdf().raster(maze.puzzle.page, Box::around(corner, {}).inset(-pitch), 8);
        const double open = std::max(raster.share_on(Ink::paper, {corner, corner + Point{pitch, 0}}),
                                     raster.share_on(Ink::paper, {corner, corner + Point{0, pitch}}));
        CHECK(open * pitch == Approx(widths[maze.number - 1]).margin(0.4));
    }
}

TEST_CASE("a shape keeps its outline and its proportions, whether built in or from a file") {
    const auto artist = make_image_reader();
    const Printed book =
        section_of("count: 3, shape: [star, fish, {image: own.svg}]",
                   {.files = {{"own.svg", std::string(*builtin_text(Builtin::shape, "moon"))}}});
    const std::array names{"star", "fish", "moon"};
    for (const ListedMaze& maze : book.mazes) {
        INFO(names.at(maze.number - 1));
        const Stencil stencil =
            artist->stencil(*artist->load({Builtin::shape, names.at(maze.number - 1)}), {});
        CHECK(maze.puzzle.box.width / maze.puzzle.box.height ==
              Approx(1.0 * stencil.width / stencil.height).epsilon(0.15));
        CHECK(maze_likeness(book, maze, stencil) > 0.7);
        check_ink(book, maze);
    }
}

TEST_CASE("each child's maze is in the shape of their own letter") {
    const Printed book(std::string(kInks) +
                       "class: {pupils: [Lena Park, Tomás Silva, Omar Aziz, สมชาย ใจดี, عمر حسن]}\n"
                       "sections: [{shape: {text: $initial}}]");
    const auto artist = make_image_reader();
    std::vector<Stencil> letters;
    for (const char* letter : {"L", "T", "O", "ส", "ع"}) letters.push_back(artist->stencil(letter, {}));
    REQUIRE(book.mazes.size() == letters.size());
    for (std::size_t child = 0; child < letters.size(); ++child) {
        const ListedMaze& maze = book.mazes[child];
        check_ink(book, maze);
        const double own = maze_likeness(book, maze, letters[child]);
        CHECK(own > 0.7);
        CHECK(own > maze_likeness(book, maze, letters[(child + 1) % letters.size()]) + 0.1);
    }
}

TEST_CASE("a trail's labels lie along the route in order, and touch no wall") {
    const std::string grid = GENERATE("square", "hex", "triangle", "circle", "octagon", "pentagon");
    const Printed book(kInks + fmt::format(R"(defaults: {{grid: {}, ends: corners}}
sections:
  - {{trail: {{spell: [WOMBAT, jérôme]}}, count: 2}}
  - {{trail: {{count_by: 25}}, level: 5}}
  - {{trail: {{items: [Mon, Tue, Wed]}}}}
  - {{trail: {{spell: OWL}}, shape: heart}}
  - {{trail: {{spell: OWL}}, look: tubes}}
)",
                                           grid));
    INFO(grid);
    const std::array trails{"W O M B A T", "j é r ô m e", "25 50 75 100 125 150 175 200 225 250",
                            "Mon Tue Wed", "O W L",       "O W L"};
    REQUIRE(book.mazes.size() == trails.size());
    for (const ListedMaze& maze : book.mazes) {
        CHECK(trail_of(maze, " ") == trails.at(maze.number - 1));
        CHECK(std::ranges::count(maze.labels, false, &ListedLabel::on_route) > 0);
        check_labels(book, maze);
        check_ink(book, maze, {.tubes = maze.number == 6});
    }
    CHECK_HOLDS(book.pdf().text(1), "Write the word in the boxes.");
    CHECK_FALSE(holds(without_spaces(book.pdf().text(1)), "WOMBAT"));
    CHECK_HOLDS(book.pdf().text(book.mazes[0].answer->page), " WOMBAT ");
}

TEST_CASE("each child spells their own name and uncovers their own letter, in any script") {
    const Printed book(std::string(kInks) +
                       "class: {pupils: [Łucja Wójcik, สมศรี ใจดี, عمر حسن]}\n"
                       "sections: [{trail: {spell: [$name]}}, {reveal: {text: $initial}}]");
    CHECK(book.messages().empty());
    check_files(book);
    const auto artist = make_image_reader();
    const std::array<std::array<const char*, 3>, 3> children{
        {{"Łucja Wójcik", "Ł u c j a", "Ł"}, {"สมศรี ใจดี", "ส ม ศ รี", "ส"}, {"عمر حسن", "ع م ر", "ع"}}};
    for (const auto& [pupil, letters, initial] : children) {
        INFO(pupil);
        const std::vector<ListedMaze> mazes = book.mazes_of(pupil);
        CHECK(trail_of(mazes.at(0), " ") == letters);
        check_labels(book, mazes[0]);
        check_ink(book, mazes.at(1), {.reveal = true});
        CHECK(reveal_likeness(book, mazes[1], artist->stencil(initial, {})) > 0.75);
    }
}

TEST_CASE("a hidden picture is a perfect maze whose key is filled in as that picture") {
    const Printed book = section_of("reveal: heart");
    const ListedMaze& maze = book.mazes.at(0);
    CHECK(check_read_back(book, maze).gaps.size() == 2);
    check_ink(book, maze, {.reveal = true});
    const auto artist = make_image_reader();
    CHECK(reveal_likeness(book, maze, artist->stencil(*artist->load({Builtin::shape, "heart"}), {})) >= 0.85);
}

TEST_CASE("icons stand by the ends and cover no wall") {
    const std::string dot =
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="red"/></svg>)";
    for (const char* keys :
         {"size: 8x10", "size: 8x10, ends: random", "shape: star", "grid: circle", "grid: hex, shape: cat"}) {
        INFO(keys);
        const Printed book = section_of(fmt::format("{}, count: 2, per_page: 2, icons: [a.svg, a.svg]", keys),
                                        {.files = {{"a.svg", dot}}});
        check_files(book);
        const Raster page = book.pdf().raster(1, 2);
        CHECK(page.pieces(Ink::red) == 4);
        CHECK_FALSE(page.contact(Ink::red, Ink::black));
        CHECK_FALSE(page.contact(Ink::red, Ink::blue));
        for (const ListedMaze& maze : book.mazes)
            CHECK(page.near(Ink::red, maze.puzzle.point(maze.route.front()), 90));
    }
}

}  // namespace
}  // namespace mazebook::paper

#include "paper/inspection.h"

#include <algorithm>
#include <numbers>

#include "support/checks.h"
#include "support/proof.h"

namespace mazebook::paper {
namespace {

// From a cell's middle to its neighbour's. A hexagon's openings are narrower than that, and so is a tube.
double pitch_of(const Placing& placing, const ListedMaze& maze) {
    return (placing.path_width + placing.wall_width) *
           (maze.grid == "hex" || maze.grid.ends_with("agon") ? std::numbers::sqrt3 : 1);
}

// What seems to touch in a coarse raster is looked at again in a fine one.
void check_off_walls(const Printed& book, const Placing& placing, const Raster& raster, Ink ink,
                     const char* what) {
    if (!raster.contact(ink, Ink::black)) return;
    const std::optional<Point> contact = raster_of(book, placing, 90).contact(ink, Ink::black);
    INFO(what << " touches a wall at " << contact.value_or(Point{}));
    CHECK_FALSE(contact);
}

void check_walls(const Raster& raster, const Placing& placing, const ListedMaze& maze, const Traits& traits) {
    REQUIRE(raster.bounds(Ink::black));
    if (traits.icons) return;
    const double slack = 2 * raster.pixel_size() + placing.wall_width / 2;
    if (traits.tubes) {
        check_within(raster.bounds(Ink::black).value(), placing.box.inset(-slack));
    } else {
        // A gap in a cell that juts out may take the outermost wall with it.
        const bool juts = maze.grid != "square";
        check_close(raster.bounds(Ink::black).value(), placing.box,
                    slack + (juts ? placing.path_width / 2 : 0));
    }
    if (!maze.route.empty() && !traits.weave)
        CHECK(raster.share_on(Ink::black, placing.line(maze.route)) == 0);
    // Each way round a wall cuts off one more piece, and a perfect maze has only the way from gap to gap.
    if (traits.gaps && !traits.loops && !traits.tubes)
        CHECK(raster.pieces(Ink::black) == std::max(1, *traits.gaps));
}

// Wherever the first has a wall, so has the second.
void check_walls_kept(const Raster& from, const Placing& from_placing, const Raster& to,
                      const Placing& to_placing) {
    const double scale = to_placing.box.width / from_placing.box.width;
    const double reach = 1.5 * (to.pixel_size() + scale * from.pixel_size()) + to_placing.wall_width;
    std::vector<Point> lacking = from.sample(Ink::black, 7);
    std::erase_if(lacking, [&](Point point) {
        return to.near(Ink::black, to_placing.point(from_placing.share(point)), reach);
    });
    if (!lacking.empty())
        FAIL_CHECK("only page " << from_placing.page << " has a wall at " << lacking.front());
}

void check_solution(const Raster& key, const ListedMaze& maze, const Traits& traits) {
    const Placing& answer = *maze.answer;
    const std::vector<Point> route = answer.line(maze.route);
    // Symbols and labels cover a little of the line, and bridges hide more.
    const bool bare = traits.gaps == 2 && maze.labels.empty() && !traits.weave;
    CHECK(key.share_on(Ink::red, route) > (bare ? 0.99 : 0.4));
    if (traits.shade) return;
    const double cell = pitch_of(answer, maze) * (traits.tubes ? 2 : 1);
    const auto strays = std::ranges::count_if(key.sample(Ink::red, 29), [&](Point point) {
        const bool at_end =
            std::min(distance(point, route.front()), distance(point, route.back())) < 1.5 * cell;
        return !at_end && distance_to(route, point) > (traits.reveal ? 1 : 0.8) * cell;
    });
    CHECK(strays == 0);
    if (bare && !traits.reveal) CHECK(key.pieces(Ink::red) == 1);
}

// The part of a word's box that its small letters are sure to fill.
Box core_of(const PrintedWord& word) {
    return Box::around(word.box.centre(), {0.9 * word.box.width, 0.45 * word.size});
}

}  // namespace

Raster raster_of(const Printed& book, const Placing& placing, double path_pixels) {
    const double scale = std::max(1.0, path_pixels / placing.path_width);
    return book.pdf_at(placing.file)
        .raster(placing.page, placing.box.inset(-placing.wall_width - 2 / scale), scale);
}

void check_ink(const Printed& book, const ListedMaze& maze, const Traits& traits) {
    INFO("maze " << maze.number << " " << maze.pupil << " on page " << maze.puzzle.page);
    // A tube's wall is what its floor leaves uncovered, and vanishes if it is only a pixel wide.
    const auto look_at = [&](const Placing& placing) {
        return traits.tubes
                   ? raster_of(book, placing, std::max(14.0, 2.5 * placing.path_width / placing.wall_width))
                   : raster_of(book, placing);
    };
    const Raster puzzle = look_at(maze.puzzle);
    CHECK(puzzle.count(Ink::red) == 0);
    check_walls(puzzle, maze.puzzle, maze, traits);
    if (!traits.icons) {
        check_off_walls(book, maze.puzzle, puzzle, Ink::green, "a mark");
        check_off_walls(book, maze.puzzle, puzzle, Ink::blue, "a word or a label");
    }
    if (!maze.answer) return;

    INFO("its answer on page " << maze.answer->page);
    const Raster key = look_at(*maze.answer);
    check_walls(key, *maze.answer, maze, traits);
    check_solution(key, maze, traits);
    check_walls_kept(key, *maze.answer, puzzle, maze.puzzle);
    if (!traits.icons) check_walls_kept(puzzle, maze.puzzle, key, *maze.answer);
}

Corridors corridors_of(const Printed& book, const ListedMaze& maze) {
    const Placing& placing = maze.puzzle;
    const Box box = placing.box.inset(-placing.path_width);
    const double scale = std::max(20 / placing.path_width, 2 / placing.wall_width);
    std::vector route{maze.doors.at(0)};
    route.insert(route.end(), maze.route.begin(), maze.route.end());
    route.push_back(maze.doors.at(1));
    return read_corridors(book.pdf_at(placing.file).raster(placing.page, box, scale), box,
                          placing.line(route), placing.path_width);
}

void check_one_way(const Printed& book, const ListedMaze& maze) {
    INFO("seed " << book.seed << ", maze " << maze.number << ": " << maze.section);
    const Corridors found = corridors_of(book, maze);
    const double path = maze.puzzle.path_width;
    CHECK(found.joins_doors);
    CHECK_FALSE(found.leaks);
    CHECK(found.islands == 0);
    CHECK(found.narrower_door >= path / 2);
    CHECK(found.area > 0.5 * maze.cells * path * path);
    if (found.beyond_squeeze) FAIL_CHECK("only a narrow opening leads to " << *found.beyond_squeeze);
}

void check_labels(const Printed& book, const ListedMaze& maze) {
    INFO("maze " << maze.number << " " << maze.pupil << " on page " << maze.puzzle.page);
    const Raster raster = raster_of(book, maze.puzzle, 24);
    check_off_walls(book, maze.puzzle, raster, Ink::blue, "a label");
    const std::vector<Point> route = maze.puzzle.line(maze.route);
    for (const ListedLabel& label : maze.labels) {
        INFO(label.text);
        const Point at = maze.puzzle.point(label.at);
        CHECK(raster.near(Ink::blue, at, 0.4 * maze.puzzle.path_width));
        // A ring's cells may be twice as long as they are deep, and the route need not pass their middles.
        const double reach = label.on_route && maze.grid == "circle" ? 0.9 : 0.45;
        CHECK((distance_to(route, at) < reach * pitch_of(maze.puzzle, maze)) == label.on_route);
    }
    for (const PrintedWord& word : book.pdf_at(maze.puzzle.file).words(maze.puzzle.page)) {
        const auto is_here = [&](const ListedLabel& label) {
            return word.box.contains(maze.puzzle.point(label.at));
        };
        if (std::ranges::any_of(maze.labels, is_here)) CHECK(word.size > 7.99);
    }
}

void check_files(const Printed& book) {
    REQUIRE_FALSE(book.files.empty());
    for (const ListedFile& file : book.files) {
        check_sound(book.pdf_at(file.path));
        CHECK(book.pdf_at(file.path).pages() == file.pages);
    }
}

void check_page(const Pdf& pdf, int page, double margin) {
    INFO(pdf.file().filename() << ", page " << page);
    const Raster raster = pdf.raster(page);
    if (const std::optional<Box> ink = raster.bounds()) {
        check_within(*ink, pdf.page_box(page).inset(margin - 1.5 * raster.pixel_size()));
    }
    // Poppler makes words of the marks in other scripts, and those do lie on their letters.
    std::vector<PrintedWord> words = pdf.words(page);
    std::erase_if(words, [](const PrintedWord& word) {
        return std::ranges::any_of(word.text,
                                   [](char byte) { return static_cast<unsigned char>(byte) >= 0xCC; });
    });
    for (auto word = words.begin(); word != words.end(); ++word) {
        const auto other = std::find_if(words.begin(), word, [&](const PrintedWord& earlier) {
            return core_of(earlier).overlaps(core_of(*word));
        });
        if (other != word) FAIL_CHECK(word->text << " lies on " << other->text << " at " << word->box);
    }
}

}  // namespace mazebook::paper

// Seeds, class sets and series: who gets which mazes, on which sheets.
#include <fmt/format.h>

#include <set>

#include "paper/inspection.h"
#include "support/anatomy.h"
#include "support/checks.h"

namespace mazebook::paper {
namespace {

std::string class_of(const std::string& keys) {
    return fmt::format("class: {{{}}}\nsections: [{{count: 3, level: {{from: 3, to: 5}}}}]\n", keys);
}

std::string name_of(const ListedFile& file) { return std::filesystem::path(file.path).filename(); }

TEST_CASE("one seed gives identical bytes, with one job or two", "[short]") {
    const std::string config = R"(class: {pupils: [Amina, สมชาย]}
sections:
  - {count: 2, level: 3, per_page: 2, icons: [mouse, cheese]}
  - {grid: hex, size: 6, trail: {spell: [$name]}}
)";
    const Printed one(config);
    const Printed two(config, {.jobs = 2});
    REQUIRE(one.files.size() == 2);
    for (const int file : {0, 1}) CHECK((bytes_of(one.files[file].path) == bytes_of(two.files[file].path)));
    CHECK(fingerprints(one.mazes) == fingerprints(two.mazes));
}

TEST_CASE("a long and varied book is the same on every run, and another seed shares no maze with it") {
    const std::string config = R"(template: book
defaults: {count: 12, per_page: 2}
sections: [{title: A, level: {from: 4, to: 7}}, {title: B, grid: circle}, {weave: 50%}, {shape: [cat, {text: K}]}]
)";
    const Printed first(config, {.settings = {"seed=week 12"}});
    CHECK(first.seed == "week 12");
    for (const int jobs : {1, 2, 5}) {
        const Printed again(config, {.settings = {"seed=week 12"}, .jobs = jobs});
        CHECK((again.folder.read("book.pdf") == first.folder.read("book.pdf")));
    }
    std::vector<ListedMaze> both = Printed(config, {.settings = {"seed=week 13"}}).mazes;
    both.insert(both.end(), first.mazes.begin(), first.mazes.end());
    CHECK(all_differ(both));
}

TEST_CASE("more mazes, another section, a longer title or another language change no earlier maze") {
    const Printed few("sections: [{count: 2}, {count: 2, level: 4}]");
    const Printed more("title: " + std::string(150, 'W') +
                       "\nlanguage: th\nsections: [{count: 3}, {count: 2, level: 4}, {}]");
    std::vector<ListedMaze> same = more.mazes;
    std::erase_if(same, [](const ListedMaze& maze) { return maze.number == 3 || maze.number == 6; });
    CHECK(fingerprints(same) == fingerprints(few.mazes));
}

TEST_CASE("28 pupils get 336 different mazes, each on its level and rising, with a key of at most 28 pages") {
    std::string list;
    for (const char* given : {"Amina", "Łukasz", "Siobhán", "José", "Mai", "Tendai", "Noor"}) {
        for (const char* family : {"Odhiambo", "Wójcik", "O'Neill", "Nguyễn"})
            list += fmt::format("{} {}\n", given, family);
    }
    const Printed book(
        std::string(kInks) + "class: {file: year4.txt}\nsections: [{count: 12, level: {from: 2, to: 7}}]",
        {.jobs = 2, .files = {{"year4.txt", list}}});
    CHECK(book.messages().empty());
    check_files(book);
    REQUIRE(book.mazes.size() == 336);
    CHECK(all_differ(book.mazes));
    REQUIRE(book.files.size() == 2);
    CHECK(name_of(book.files[1]) == "book-answers.pdf");
    CHECK(book.files[1].pages <= 28);

    for (std::size_t at = 0; at < book.mazes.size(); ++at) {
        const ListedMaze& maze = book.mazes[at];
        INFO(maze.pupil << ", maze " << maze.number);
        CHECK(std::abs(*maze.effort / effort_of_level(2 + 5.0 * (maze.number - 1) / 11) - 1) <= 0.0301);
        CHECK(effort_of_level(*maze.level) == Approx(*maze.effort).epsilon(0.005));
        if (maze.number > 1) CHECK(*maze.effort > *book.mazes[at - 1].effort);
        CHECK(maze.puzzle.file == book.files[0].path);
        CHECK(maze.answer.value().file == book.files[1].path);
        CHECK_HOLDS(book.pdf().text(maze.puzzle.page), maze.pupil);
        if (maze.number == 1) CHECK_HOLDS(book.pdf(1).text(maze.answer->page), maze.pupil);
        if (at % 23 == 0) check_ink(book, maze);
    }
}

TEST_CASE("a pupil added in the middle changes nobody else's mazes, and one pupil can be reprinted") {
    const Printed before(class_of("pupils: [Amina, José García, Mai]"));
    const std::string config = kInks + class_of("pupils: [Amina, Ben, José García, Mai]");
    const Printed after(config);
    for (const char* pupil : {"Amina", "José García", "Mai"}) {
        CHECK(fingerprints(after.mazes_of(pupil)) == fingerprints(before.mazes_of(pupil)));
    }

    const Printed reprint(config, {.output = "./", .settings = {"seed=7"}, .pupil = "José García"});
    CHECK(fingerprints(reprint.mazes) == fingerprints(before.mazes_of("José García")));
    CHECK(name_of(reprint.files.at(0)).starts_with("book-Jos"));
    check_files(reprint);
    for (const ListedMaze& maze : reprint.mazes) {
        REQUIRE(maze.answer);
        check_ink(reprint, maze);
    }
}

TEST_CASE("two pupils with one name get different mazes, and numbered packets are labelled") {
    CHECK(all_differ(Printed(class_of("pupils: [Sam Lee, Sam Lee]")).mazes));
    const Printed numbered(class_of("pupils: 8"));
    for (const ListedMaze& maze : numbered.mazes_of("Packet 7")) {
        CHECK_HOLDS(numbered.pdf().text(maze.puzzle.page), " Packet 7 ");
        CHECK_HOLDS(numbered.pdf().text(maze.puzzle.page), " Name ");
    }
    const Printed reprint(class_of("pupils: 8"), {.settings = {"seed=7"}, .pupil = "7"});
    CHECK(fingerprints(reprint.mazes) == fingerprints(numbered.mazes_of("Packet 7")));
}

TEST_CASE("an adjusted pupil's mazes are harder, and their pages do not say so") {
    const Printed book("template: minimal\nstyle: {show_level: true, text_colour: '#ffffff'}\n" +
                       class_of("pupils: [Ann, Bea, Cy], adjust: {Bea: +2}, same_mazes: true"));
    CHECK(fingerprints(book.mazes_of("Ann")) == fingerprints(book.mazes_of("Cy")));
    for (int turn = 0; turn < 3; ++turn) {
        const ListedMaze plain = book.mazes_of("Ann")[turn];
        const ListedMaze adjusted = book.mazes_of("Bea")[turn];
        CHECK(*adjusted.effort == Approx(effort_of_level(5 + turn)).epsilon(0.031));
        CHECK(plain.answer->box.corner() == book.mazes_of("Cy")[turn].answer->box.corner());
        // With the text white, only a mark of the level that is not filled in encloses a piece of paper.
        const auto marks = [&](const ListedMaze& maze) {
            const Raster above = book.pdf().raster(maze.puzzle.page, {0, 0, 595, maze.puzzle.box.y - 4}, 6);
            return above.pieces(Ink::paper);
        };
        CHECK(marks(adjusted) == marks(plain));
        if (turn > 0) CHECK(marks(plain) < marks(book.mazes[turn - 1]));
    }
    CHECK_HOLDS(book.pdf(1).text(book.mazes_of("Ann")[0].answer->page), "Everyone");
}

TEST_CASE("two-sided, each packet and the answers start on a fresh sheet") {
    const Printed book("print: two-sided\nanswers: back\ntitle: Mazes for $name\n" +
                       class_of("pupils: [Amina Odhiambo, Ben, Mai]"));
    std::map<int, std::set<std::string>> sheets;
    for (const ListedMaze& maze : book.mazes) {
        sheets[(maze.puzzle.page + 1) / 2].insert(maze.pupil);
        sheets[(maze.answer->page + 1) / 2].insert("the teacher");
        if (maze.number == 1) CHECK(maze.puzzle.page % 2 == 1);
        CHECK(maze.answer->page > book.mazes.back().puzzle.page);
    }
    for (const auto& [sheet, owners] : sheets) CHECK(owners.size() == 1);
    CHECK_FALSE(book.pdf().raster(4).bounds());
    CHECK_HOLDS(book.pdf().text(1), " Mazes for Amina ");

    const std::vector<PdfBookmark> bookmarks = dissect(book.pdf().file()).bookmarks;
    for (const PdfBookmark& wanted :
         {PdfBookmark{"Amina Odhiambo", 1}, {"Ben", 5}, {"Mai", 9}, {"Answers", 13}}) {
        INFO(wanted.title);
        CHECK(std::ranges::count(bookmarks, wanted) == 1);
    }
}

TEST_CASE("no other column of a class list reaches the books or the manifest") {
    const Printed book(
        class_of("file: class.csv"),
        {.files = {
             {"class.csv", "Name,Address\nAmina Odhiambo,12 Secret Lane\nMai Nguyễn,3 Secret Road\n"}}});
    CHECK(book.mazes.size() == 6);
    CHECK_FALSE(holds(book.folder.read("manifest.json"), "Secret"));
    for (const ListedFile& file : book.files) {
        CHECK_FALSE(holds(output_of({"pdftotext", file.path, "-"}), "Secret"));
        CHECK_FALSE(holds(output_of({"qpdf", "--json=2", file.path}), "Secret"));
    }
}

TEST_CASE("a series has a file for each book, and repeats no maze even where there are few") {
    // There are 192 mazes of this size, so 60 drawn freely would all but surely hold a repeat.
    const Printed series(std::string(kInks) + R"(title: Mazes, $book
sections: [{count: 20, size: 3x3, algorithm: wilson, per_page: 12}]
books: [{name: Monday}, {name: Tuesday}, {name: Friday, paper: letter}]
)",
                         {.output = "./", .jobs = 2});
    CHECK(series.messages().empty());
    check_files(series);
    REQUIRE(series.files.size() == 3);
    CHECK(name_of(series.files[1]) == "Tuesday.pdf");
    CHECK_HOLDS(series.pdf(1).text(1), " Mazes, Tuesday ");
    CHECK(series.pdf(2).page_box(1).width == 612);

    std::set<std::vector<bool>> walls;
    for (const ListedMaze& maze : series.mazes) {
        const Raster raster = raster_of(series, maze.puzzle);
        std::vector<bool> inked;
        for (int y = 1; y < 6; ++y) {
            for (int x = 1 + y % 2; x < 6; x += 2)
                inked.push_back(raster.near(Ink::black, maze.puzzle.point({x / 6.0, y / 6.0}), 2));
        }
        walls.insert(inked);
    }
    CHECK(walls.size() == 60);
}

}  // namespace
}  // namespace mazebook::paper

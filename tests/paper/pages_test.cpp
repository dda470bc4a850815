// The pages around the mazes: text, templates, ways of printing, ways in, and picture files.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/units.h"
#include "paper/inspection.h"
#include "support/checks.h"
#include "support/proof.h"

namespace mazebook::paper {
namespace {

constexpr const char* kOneMaze = "sections: [{size: 6x8}]\n";

// Poppler gives a right-to-left word's letters as they stand on the page.
std::string backward(const std::string& text) {
    std::u32string points = code_points(text);
    std::ranges::reverse(points);
    return utf8(points);
}

PrintedWord word_on(const Pdf& pdf, int page, const std::string& text) {
    const std::vector<PrintedWord> words = pdf.words(page);
    const auto word = std::ranges::find(words, text, &PrintedWord::text);
    INFO(text << " on page " << page << ":" << pdf.text(page));
    REQUIRE(word != words.end());
    return *word;
}

double least_text_size(const Pdf& pdf) {
    double least = 1000;
    for (int page = 1; page <= pdf.pages(); ++page) {
        for (const PrintedWord& word : pdf.words(page)) least = std::min(least, word.size);
    }
    return least;
}

Box half_of(const Pdf& pdf, int side, bool right) {
    const Box sheet = pdf.page_box(side);
    return {right ? sheet.width / 2 : 0, 0, sheet.width / 2, sheet.height};
}

bool has_link(const Anatomy& anatomy, int from, Point at, int to) {
    return std::ranges::any_of(anatomy.links, [&](const PdfLink& link) {
        return link.from == from && link.box.contains(at) && link.to == to;
    });
}

TEST_CASE("a worksheet has its heading, lines, number and footer, in black vectors", "[short]") {
    const Printed book(
        "title: Cats & <Dogs> 100%\nsubtitle: Week 12\nauthor: Room 4\nseed: 123456\npaper: letter\n"
        "sections: [{title: Warm-up, size: 6x8}]");
    check_files(book);
    for (const char* text : {" Cats & <Dogs> 100% ", " Week 12 ", " Warm-up ", " Name ", " Date ", " Maze 1 ",
                             " Page 1 ", " Seed 123456 ", " Room 4 "}) {
        CHECK_HOLDS(book.pdf().text(1), text);
    }
    CHECK(book.mazes.at(0).section == "Warm-up");
    CHECK(book.pdf().property("Title") == "Cats & <Dogs> 100%");
    CHECK(book.pdf().property("Author") == "Room 4");
    check_close(book.pdf().page_box(1), {0, 0, 612, 792}, 0);
    CHECK(book.mazes[0].puzzle.box.centre().x == Approx(306).margin(0.5));
    CHECK(book.mazes[0].puzzle.box.height > 450);
    CHECK(dissect(book.pdf().file()).images == 0);
}

TEST_CASE("a Polish, a Thai and an Arabic title print in fonts that have their letters") {
    const std::array<std::array<std::string, 3>, 3> titles{
        {{"Zażółć gęślą jaźń", "Zażółćgęśląjaźń", "Andika"},
         {"เขาวงกตที่โรงเรียน", "เขาวงกตที่โรงเรียน", "Thai"},
         {"متاهات الجمعة", backward("متاهاتالجمعة"), "Arabic"}}};
    for (const auto& [title, letters, family] : titles) {
        const Printed book(fmt::format("title: {}\n{}", title, kOneMaze));
        CHECK(book.messages().empty());
        check_files(book);
        CHECK_HOLDS(without_spaces(book.pdf().text(1)), letters);
        const std::string& wanted = family;
        CHECK(std::ranges::any_of(book.pdf().fonts(),
                                  [&](const PdfFont& font) { return holds(font.name, wanted); }));
    }
}

TEST_CASE("a character that no font has gets a warning that names it") {
    const Printed book(std::string("title: \"Maze \\U0003FFF0\"\n") + kOneMaze);
    CHECK_HOLDS(book.messages(), "U+3FFF0");
    check_files(book);
}

TEST_CASE("every language prints within the margins, and Arabic pages run from right to left") {
    const std::string config =
        "margin: 15mm\ncontents: true\nsections: [{size: 6x6, count: 2, per_page: 2}, {trail: {count_by: "
        "2}}]\n"
        "orientation: landscape";
    for (const std::string& language : builtin_names(Builtin::language)) {
        INFO(language);
        const Printed book(config, {.settings = {"language=" + language}});
        // The fonts for Chinese and Japanese are optional.
        if (language != "zh" && language != "ja") CHECK(book.messages().empty());
        check_files(book);
        for (int page = 1; page <= book.pdf().pages(); ++page) check_page(book.pdf(), page, 15 * kMillimetre);
        CHECK(holds(book.pdf().text(2), " Find the way ") == (language == "en"));
        const bool right_to_left = language == "ar" || language == "he";
        CHECK((book.mazes[0].puzzle.box.x > book.mazes[1].puzzle.box.x) == right_to_left);
        CHECK((word_on(book.pdf(), 2, "book").box.x > book.pdf().page_box(2).width / 2) == right_to_left);
    }
}

TEST_CASE("a template of one's own and a style change fonts, words, header and footer") {
    const Printed book(
        std::string("template: mine.yaml\nstyle: {footer: 'Sheet $page of $title', words: {start: "
                    "Go}}\ntitle: Owls\n") +
            kOneMaze,
        {.files = {{"mine.yaml",
                    "extends: classroom\nfont: Noto Serif\nheader: All about $title\nwall_width: 3pt\n"}}});
    for (const char* text : {" All about Owls ", " Sheet 1 of Owls ", " Go "})
        CHECK_HOLDS(book.pdf().text(1), text);
    CHECK(std::ranges::any_of(book.pdf().fonts(),
                              [](const PdfFont& font) { return holds(font.name, "NotoSerif"); }));
    const Placing& puzzle = book.mazes.at(0).puzzle;
    const Point border = puzzle.point({1, 0.5 / 8});
    CHECK(raster_of(book, puzzle, 300).share_on(Ink::black, {border - Point{5, 0}, border + Point{5, 0}}) ==
          Approx(0.3).margin(0.04));
}

TEST_CASE("a long title and a long name stay whole, out of the margins and off the mazes") {
    const auto [look, margin] = GENERATE(
        table<std::string, double>({{"classroom", 15}, {"book", 14}, {"large-print", 13}, {"minimal", 13}}));
    std::string title;
    for (int word = 10; word < 30; ++word) title += fmt::format("Wiggly{}s{}", word, word < 29 ? " " : "!");
    const std::string name = "Maximiliana-Wilhelmina Oluwadamilola Featherstonehaugh Wójcik";
    for (const char* size : {"a4", "letter", "a5", "6x9in"}) {
        for (const int per_page : {1, 2, 4, 6}) {
            INFO(look << " on " << size << ", " << per_page << " a page");
            const Printed book(
                kInks +
                    fmt::format("template: {}\npaper: {}\ntitle: {}\nclass: {{pupils: [{}]}}\nanswers: back\n"
                                "sections: [{{title: Warm-up, count: {}, per_page: {}}}]",
                                look, size, title, name, per_page, per_page),
                {.may_refuse = look == "large-print"});
            if (book.refused()) {
                // Type of 18 pt and paths of 12 mm cannot be crowded.
                INFO(book.messages());
                CHECK((per_page > 1 || std::string(size) == "a5" || std::string(size) == "6x9in"));
                continue;
            }
            const Pdf& pdf = book.pdf();
            for (int page = 1; page <= pdf.pages(); ++page) check_page(pdf, page, margin * kMillimetre);
            for (const ListedMaze& maze : book.mazes) {
                for (const Placing& placing : {maze.puzzle, maze.answer.value()}) {
                    const Raster raster = raster_of(book, placing, 1);
                    CHECK(raster.count(Ink::blue, placing.box) + raster.count(Ink::green, placing.box) == 0);
                }
            }
            const std::string text = without_spaces(pdf.text(book.mazes[0].puzzle.page));
            for (const char* part : {"Maximiliana", "Wójcik"}) CHECK_HOLDS(text, part);
            if (look == "minimal") continue;
            for (const char* part : {"Wiggly10s", "Wiggly29s!"}) CHECK_HOLDS(text, part);
            if (look == "large-print") CHECK(least_text_size(pdf) > 17.99);
        }
    }
}

TEST_CASE("walls are never under 0.75 pt on a puzzle, or 0.4 pt in a key") {
    const Printed book(
        "template: minimal\nanswers: {place: back, per_page: 12}\nsections: [{size: 55x70}, {size: 40, grid: "
        "hex}]");
    const std::vector<double> thinnest = dissect(book.pdf().file()).thinnest_lines;
    for (const ListedMaze& maze : book.mazes) {
        CHECK(thinnest.at(maze.puzzle.page - 1) > 0.749);
        CHECK(thinnest.at(maze.answer->page - 1) > 0.399);
    }
}

TEST_CASE("answers go at the back, in a file of their own, or nowhere") {
    const std::string config = "sections: [{count: 7, size: 6x6, per_page: 4}]\nanswers: ";
    const Printed back(config + "{place: back, per_page: 6}");
    CHECK(back.pdf().pages() == 4);
    CHECK(back.mazes.at(5).answer->page == 3);
    CHECK(back.mazes.at(6).answer->page == 4);
    const Printed separate(config + "separate");
    CHECK(separate.pdf(0).pages() == 2);
    CHECK(separate.mazes.at(6).answer->file == separate.files.at(1).path);
    CHECK(dissect(separate.pdf(1).file()).links.empty());
    const Printed none(config + "none");
    CHECK(none.files.size() == 1);
    CHECK(none.pdf().pages() == 2);
    CHECK_FALSE(none.mazes.at(0).answer);
}

TEST_CASE("the contents' numbers, the bookmarks and the links lead to the right pages") {
    const bool openers = GENERATE(true, false);
    const Printed book(fmt::format(R"(template: book
style: {{section_openers: {}}}
front_pages: [belongs-to, {{title: Rules, text: Use a pencil., image: rocket}}]
defaults: {{size: 6x6}}
sections: [{{title: Meadow, count: 3}}, {{title: Forest, count: 5, per_page: 2}}, {{title: Mountain, count: 4}}]
)",
                                   openers));
    check_files(book);
    const Pdf& pdf = book.pdf();
    const Anatomy anatomy = dissect(pdf.file());
    const auto bookmarked = [&](const std::string& title) {
        const auto found = std::ranges::find(anatomy.bookmarks, title, &PdfBookmark::title);
        REQUIRE(found != anatomy.bookmarks.end());
        return found->page;
    };
    const int contents = bookmarked("Contents");
    const int opener = openers ? 1 : 0;
    const std::map<std::string, int> starts{{"Meadow", book.mazes.at(0).puzzle.page - opener},
                                            {"Forest", book.mazes.at(3).puzzle.page - opener},
                                            {"Mountain", book.mazes.at(8).puzzle.page - opener},
                                            {"Answers", book.mazes[0].answer->page}};
    for (const auto& [title, page] : starts) {
        INFO(title);
        CHECK(bookmarked(title) == page);
        CHECK_HOLDS(pdf.text(page), title);
        const Box line = word_on(pdf, contents, title).box;
        CHECK_HOLDS(pdf.text(contents, {0, line.y, 1000, line.height}), fmt::format(" {} ", page));
        CHECK(has_link(anatomy, contents, line.centre(), page));
    }
    for (const ListedMaze& maze : book.mazes) {
        INFO("maze " << maze.number);
        const Placing& answer = *maze.answer;
        const std::string caption =
            pdf.text(answer.page, {answer.box.x - 40, answer.box.y - 45, answer.box.width + 80, 45});
        CHECK_HOLDS(caption, fmt::format(" Maze {} ", maze.number));
        CHECK_HOLDS(caption, fmt::format(" Page {} ", maze.puzzle.page));
        CHECK_HOLDS(pdf.text(maze.puzzle.page), fmt::format(" Maze {} ", maze.number));
        CHECK_HOLDS(pdf.text(maze.puzzle.page, {0, 780, 1000, 100}), fmt::format(" {} ", maze.puzzle.page));
        CHECK(has_link(anatomy, answer.page, answer.box.centre(), maze.puzzle.page));
    }
    CHECK(std::ranges::count(anatomy.links, 0, &PdfLink::to) == 0);
    CHECK_HOLDS(pdf.text(contents - 2), "This book belongs to");
    CHECK_HOLDS(pdf.text(contents - 1), " Rules ");
}

TEST_CASE("blank_backs leaves the back of each puzzle empty") {
    const Printed book("blank_backs: true\nfront_pages: [belongs-to]\nsections: [{count: 3, size: 5x5}]");
    for (const ListedMaze& maze : book.mazes) {
        CHECK(maze.puzzle.page % 2 == 1);
        CHECK_FALSE(book.pdf().raster(maze.puzzle.page + 1).bounds());
    }
}

TEST_CASE("a booklet of 16 pages is ordered for folding, with its blanks at the end") {
    const int count = GENERATE(16, 13);
    const Printed book(
        kInks + fmt::format("print: booklet\nanswers: none\nsections: [{{count: {}, size: 6x8}}]", count));
    check_files(book);
    const std::array<std::array<int, 2>, 8> sides{
        {{16, 1}, {2, 15}, {14, 3}, {4, 13}, {12, 5}, {6, 11}, {10, 7}, {8, 9}}};
    REQUIRE(book.pdf().pages() == 8);
    check_close(book.pdf().page_box(1), {0, 0, 297 * kMillimetre, 210 * kMillimetre}, 0.01);
    for (int side = 1; side <= 8; ++side) {
        for (const bool right : {false, true}) {
            const int page = sides[side - 1][right ? 1 : 0];
            const Box half = half_of(book.pdf(), side, right);
            if (page > count) {
                CHECK_FALSE(book.pdf().raster(side, half, 1).bounds());
                continue;
            }
            CHECK_HOLDS(book.pdf().text(side, half), fmt::format(" Page {} ", page));
            const ListedMaze& maze = book.mazes.at(page - 1);
            CHECK(maze.puzzle.page == side);
            check_within(maze.puzzle.box, half.inset(10 * kMillimetre));
            check_ink(book, maze);
        }
    }
}

TEST_CASE("in a class set each packet folds on its own, and a booklet's links find their sheets") {
    const Printed book(
        "print: booklet\nanswers: back\nclass: {pupils: [Amina, Ben, Mai]}\nsections: [{count: 6, size: "
        "6x8}]");
    check_files(book);
    const Anatomy anatomy = dissect(book.pdf().file());
    const std::array sides{1, 2, 3, 4, 4, 3};
    for (std::size_t at = 0; at < book.mazes.size(); ++at) {
        const ListedMaze& maze = book.mazes[at];
        CHECK(maze.puzzle.page == static_cast<int>(at / 6) * 4 + sides.at(maze.number - 1));
        CHECK_HOLDS(book.pdf().text(maze.puzzle.page, half_of(book.pdf(), 1, maze.number % 2 == 1)),
                    maze.pupil);
        CHECK(maze.answer->page > 12);
        CHECK(has_link(anatomy, maze.answer->page, maze.answer->box.centre(), maze.puzzle.page));
    }

    const Printed single("print: booklet\nsections: [{count: 6, size: 6x8}]");
    const Anatomy links = dissect(single.pdf().file());
    for (const ListedMaze& maze : single.mazes)
        CHECK(has_link(links, maze.answer->page, maze.answer->box.centre(), maze.puzzle.page));
}

void check_kdp_margins(const Pdf& pdf, int page, double inner_inches) {
    INFO("page " << page);
    Box allowed = pdf.page_box(page).inset(0.25 * kInch);
    allowed.width -= (inner_inches - 0.25) * kInch;
    if (page % 2 == 1) allowed.x = inner_inches * kInch;
    if (const std::optional<Box> ink = pdf.raster(page).bounds()) check_within(*ink, allowed.inset(-1));
}

void check_kdp(const Printed& book, double inner_inches) {
    check_files(book);
    const Pdf& pdf = book.pdf();
    CHECK((pdf.pages() >= 24 && pdf.pages() <= 828));
    const Anatomy anatomy = dissect(pdf.file());
    CHECK(anatomy.bookmarks.empty());
    CHECK(anatomy.links.empty());
    CHECK_FALSE(anatomy.translucent);
    CHECK(std::ranges::min(anatomy.thinnest_lines) > 0.749);
    CHECK(least_text_size(pdf) > 6.99);
    for (int page = 1; page <= pdf.pages(); ++page) {
        CHECK_FALSE(holds(pdf.text(page), "Seed"));
        check_kdp_margins(pdf, page, inner_inches);
    }
}

TEST_CASE("a KDP interior keeps the printer's rules, even with pictures and dense keys") {
    const std::string faint =
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" opacity=".5"/></svg>)";
    const Printed book(R"(print: kdp
paper: 6x9in
answers: {place: back, per_page: 6}
front_pages: [belongs-to, {text: Copyright, image: faint.svg}]
defaults: {count: 4}
sections:
  - {title: Small, per_page: 4, size: 6x6, icons: [[mouse, cheese], [bee, flower], [rocket, planet], [dog, faint.svg]]}
  - {title: Dense, size: 30x42, shade: true}
  - {title: Woven, weave: 60%, icons: [rabbit, carrot]}
  - {title: Round, grid: circle, trail: {spell: badger}}
)",
                       {.files = {{"faint.svg", faint}}});
    check_kdp(book, 0.375);
}

TEST_CASE("a KDP book's inner margin grows with its thickness") {
    const std::string config =
        "print: kdp\npaper: 5x8in\ntemplate: minimal\nmargin: 0.25in\nanswers: none\nsections: [{size: 8x8}]";
    for (const auto& [pages, inches] :
         {std::pair{150, 0.375}, {152, 0.5}, {302, 0.625}, {502, 0.75}, {702, 0.875}}) {
        const Printed book(config, {.settings = {fmt::format("sections.1.count={}", pages)}});
        CHECK(book.pdf().pages() == pages);
        for (const int page : {1, 2, pages}) check_kdp_margins(book.pdf(), page, inches);
    }
    for (const char* count : {"sections.1.count=20", "sections.1.count=830"}) {
        const Printed book(config, {.settings = {count}, .may_refuse = true});
        CHECK(book.refused());
        CHECK_HOLDS(book.messages(), "24 to 828 pages");
    }
}

TEST_CASE("the example puzzle book has 100 rising mazes and keeps the KDP rules") {
    const Printed book(bytes_of(MAZEBOOK_SOURCE_DIR "/configs/puzzle-book.yaml"), {.jobs = 2});
    CHECK(book.messages().empty());
    REQUIRE(book.mazes.size() == 100);
    CHECK(all_differ(book.mazes));
    // On a long ramp, neighbours may swap by 1%.
    std::vector<ListedMaze> graded = book.mazes;
    CHECK(std::erase_if(graded, [](const ListedMaze& maze) { return !maze.effort; }) == 6);
    for (std::size_t at = 1; at < graded.size(); ++at)
        CHECK(*graded[at].effort > 0.99 * *graded[at - 1].effort);
    check_kdp(book, book.pdf().pages() <= 150 ? 0.375 : 0.5);
}

TEST_CASE("SVG and PNG output is a numbered file a page, whose ink matches the manifest") {
    const std::string ending = GENERATE("svg", "png");
    const Printed book(std::string(kInks) + "paper: a5\nsections: [{count: 2, size: 7x9}]",
                       {.output = "page." + ending});
    REQUIRE(book.files.size() == 3);
    CHECK(book.files[2].path == book.folder.path("page-003." + ending));
    const Folder folder;
    const auto ink_at = [&](const Placing& placing) {
        return proof_of_picture(folder, placing.file, {148 * kMillimetre, 210 * kMillimetre})
            .raster(1, placing.box.inset(-3), 3);
    };
    const ListedMaze& maze = book.mazes.at(1);
    CHECK(maze.puzzle.file == book.files[1].path);
    const Raster puzzle = ink_at(maze.puzzle);
    check_close(puzzle.bounds(Ink::black).value(), maze.puzzle.box, 1 + maze.puzzle.wall_width / 2);
    CHECK(puzzle.pieces(Ink::black) == 2);
    CHECK(puzzle.share_on(Ink::paper, maze.puzzle.line(maze.route)) == Approx(1));
    CHECK(ink_at(*maze.answer).share_on(Ink::red, maze.answer->line(maze.route)) == Approx(1));
}

}  // namespace
}  // namespace mazebook::paper

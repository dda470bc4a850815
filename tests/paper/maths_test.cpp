// Maths as it is set on the page, pictures in questions, codes and the marking sheet.
#include <fmt/format.h>

#include <map>
#include <set>

#include "app/planned.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/units.h"
#include "maths/topics.h"
#include "paper/inspection.h"
#include "support/checks.h"

namespace mazebook::paper {
namespace {

PrintedWord word_on_page(const Printed& book, const std::string& text) {
    const std::vector<PrintedWord> words = book.pdf().words(1);
    const auto found = std::ranges::find(words, text, &PrintedWord::text);
    INFO(text << " in " << book.pdf().text(1));
    REQUIRE(found != words.end());
    return *found;
}

std::string every_topic(const std::string& top) {
    std::string config = "version: 3\ncurrency: GBP\n" + top + "\nsections:\n";
    for (const maths::Topic& topic : maths::topics())
        config += fmt::format("  - quiz: {{topic: {}, tier: 3}}\n", topic.name);
    return config;
}

}  // namespace

TEST_CASE("your own fractions are stacked and your powers raised, unless maths is false") {
    const auto config = [](const char* maths) {
        return with_section(fmt::format("size: 3x3, quiz: {{maths: {}, questions: [{{ask: 31/47, answer: "
                                        "a}}, {{ask: y^58, answer: b}}, {{ask: H_62, answer: c}}]}}",
                                        maths),
                            "version: 3");
    };
    const Printed book(config("true"));
    const PrintedWord above = word_on_page(book, "31");
    const PrintedWord below = word_on_page(book, "47");
    CHECK(std::abs(above.box.centre().x - below.box.centre().x) < 2);
    CHECK(below.box.centre().y - above.box.centre().y > 0.8 * above.size);
    CHECK(word_on_page(book, "58").box.centre().y < word_on_page(book, "y").box.centre().y - 2);
    CHECK(word_on_page(book, "62").box.centre().y > word_on_page(book, "H").box.centre().y + 2);
    const std::string typed = Printed(config("false")).pdf().text(1);
    for (const char* text : {"31/47", "y^58", "H_62"}) CHECK_HOLDS(typed, text);
}

TEST_CASE("setting your own maths never changes what it means") {
    const Printed book(
        with_section("size: 3x3, quiz: {questions: [{ask: 4^0.5, answer: a}, {ask: 19/x^73, answer: 5/8m}, "
                     "{ask: y_61^47, answer: 3/7 000}]}",
                     "version: 3"));
    const std::string page = book.pdf().text(1);
    for (const char* text : {"19/x", "5/8m", "3/7"}) CHECK_HOLDS(page, text);
    CHECK_FALSE(holds(page, "^"));
    CHECK(word_on_page(book, "0.5").size < 0.8 * word_on_page(book, "5/8m").size);
}

TEST_CASE("no topic's text touches a border or another word") {
    const Printed book(every_topic(std::string(kInks) + "answers: none"));
    CHECK(book.messages().empty());
    for (const ListedMaze& maze : book.mazes) {
        CAPTURE(maths::topics()[maze.number - 1].name);
        const std::optional<Point> contact =
            book.pdf().raster(maze.puzzle.page, maze.puzzle.box, 2).contact(Ink::blue, Ink::black);
        CHECK(contact.value_or(Point{}) == Point{});
    }
}

TEST_CASE("in large print a quiz takes fewer boxes, and keeps its type") {
    const Printed book(
        "version: 3\ntemplate: large-print\nsections: [{quiz: {equations: 2}}, {quiz: {topic: rounding}}, "
        "{quiz: {times: 7}}]");
    INFO(book.messages());
    CHECK(book.messages().empty());
    CHECK(book.mazes.at(1).cells < 20);
    for (const ListedMaze& maze : book.mazes) {
        for (const PrintedWord& word : book.pdf().words(maze.puzzle.page)) {
            CAPTURE(maze.number, word.text);
            if (maze.puzzle.box.contains(word.box.centre())) CHECK(word.size > 17.9);
        }
    }
}

TEST_CASE("money follows the region, and asks where there is none") {
    const auto page = [](const char* top) {
        return Printed(with_section("quiz: {topic: money, tier: 3}", std::string("version: 3\n") + top))
            .pdf()
            .text(1);
    };
    CHECK_HOLDS(page("language: en-GB"), "£");
    CHECK_HOLDS(page("language: en-US"), "$");
    CHECK_HOLDS(page("language: de-DE"), "€");
    CHECK_HOLDS(page("language: en-GB\ncurrency: INR"), "₹");
    CHECK(Planned(with_section("quiz: {topic: money}")).faults.all().at(0).code == "no-currency");
}

TEST_CASE("pictures ask for their words, and the summary lists those that the library gave") {
    const Printed book(with_section(
        "size: 3x3, quiz: {vocabulary: [dog, owl, horse, {picture: cat, word: minou}], language: fr}",
        "version: 3"));
    const std::string page = book.pdf().text(1);
    for (const char* word : {"chien", "cheval", "minou"}) CHECK_HOLDS(page, word);
    for (const char* name : {" dog ", " horse ", " chat "}) CHECK_FALSE(holds(page, name));
    const std::vector<std::string>& supplied = book.result.books.at(0).supplied_words;
    CHECK(std::ranges::count(supplied, "cheval") == 1);
    CHECK(std::ranges::count(supplied, "minou") == 0);
}

TEST_CASE("a word's clue is its picture, where the library has one by that very name") {
    const Printed book(
        with_section("count: 2, trail: {spell: [tomato, because], clues: pictures}", "version: 3"));
    CHECK(book.pdf().raster(1).count(Ink::red) > 300);
    CHECK(book.pdf().raster(2).count(Ink::red) == 0);
}

TEST_CASE("counting to ten has no decoy above ten, and says so simply") {
    const Printed book(with_section("count: 5, trail: {count_by: 1}", "version: 3"));
    CHECK_HOLDS(book.pdf().text(1), "Follow the numbers from 1 to 10.");
    for (const ListedMaze& maze : book.mazes) {
        CHECK(trail_of(maze, " ") == "1 2 3 4 5 6 7 8 9 10");
        CHECK(maze.labels.size() > 10);
        for (const ListedLabel& label : maze.labels)
            CHECK((std::stoi(label.text) >= 1 && std::stoi(label.text) <= 10));
    }
}

TEST_CASE("the letters that the route passes on the page are the code, and others lie off it") {
    const Printed book(
        "version: 3\nanswers: none\ndefaults: {code: true, count: 15}\nsections: [{quiz: {times: 6}}, "
        "{follow: even}]");
    std::set<std::string> codes;
    for (const ListedMaze& maze : book.mazes) {
        CAPTURE(maze.number, maze.code);
        const std::vector<Point> route = maze.puzzle.line(maze.route);
        const Point first = route.front();
        const Extent pitch{maze.puzzle.box.width / maze.columns, maze.puzzle.box.height / maze.rows};
        std::map<double, std::string> passed;  // by the distance along the route
        int others = 0;
        for (const PrintedWord& word : book.pdf().words(maze.puzzle.page)) {
            if (word.text.size() != 1 || std::isupper(word.text[0]) == 0 ||
                !maze.puzzle.box.inset(-9).contains(word.box.centre()))
                continue;
            const Point at = word.box.centre() - first;
            const Point box = first + Point{std::round(at.x / pitch.width) * pitch.width,
                                            std::round(at.y / pitch.height) * pitch.height};
            std::vector<Point> walked{first};
            double length = 0;
            for (const Point next : route) {
                const Point last = walked.back();
                walked.push_back(next);
                if (distance_to(walked, box) < 0.3 * std::min(pitch.width, pitch.height)) {
                    passed[length + distance(last, box)] = word.text;
                    ++others;
                    break;
                }
                length += distance(last, next);
            }
            --others;
        }
        std::string read;
        for (const auto& [length, letter] : passed) read += letter;
        CHECK(read == maze.code);
        CHECK((read.size() >= 4 && read.size() <= 6));
        CHECK(read.find_first_of("AEIOU") == std::string::npos);
        CHECK(others < 0);
        codes.insert(maze.code);
    }
    CHECK(codes.size() == book.mazes.size());
}

TEST_CASE("thirty pupils with six puzzles each are marked from one side of A4") {
    std::vector<std::string> names;
    for (char letter = 'a'; names.size() < 30; ++letter)
        names.insert(names.end(),
                     {fmt::format("Ana K{}m", letter), fmt::format("Benedict L{}ngstaff", letter)});
    const std::string config = fmt::format(R"(version: 3
paper: a4
class: {{pupils: [{}], groups: {{Red: [{}]}}}}
sections:
  - {{quiz: {{times: 7}}, count: 3}}
  - {{follow: odd}}
  - {{trail: {{spell: squirrel}}}}
  - {{starts: 3, size: 9}}
)",
                                           joined(names, ", "), names.front());
    const Printed book(config, {.jobs = 2});
    const Pdf& sheet = book.pdf_at(book.folder.path("book-marking.pdf"));
    REQUIRE(sheet.pages() == 1);
    check_page(sheet, 1, 10 * kMillimetre);
    for (const std::string& name : names) {
        const std::vector<ListedMaze> own = book.mazes_of(name);
        const std::vector<PrintedWord> words = sheet.words(1);
        const auto surname = std::ranges::find(words, name.substr(name.find(' ') + 1), &PrintedWord::text);
        REQUIRE(surname != words.end());
        const std::string row = sheet.text(1, Box::around(surname->box.centre(), {2000, 16}));
        CHECK(holds(row, " Red ") == (name == names.front()));
        CHECK_HOLDS(row, fmt::format(" 1 {} 2 {} 3 {} 4 {} 5 squirrel 6 ", own[0].code, own[1].code,
                                     own[2].code, own[3].code));
    }
    for (const PrintedWord& word : sheet.words(1)) CHECK(word.size > 6.9);
    const Printed one(config + "seed: 7", {.pupil = names.front()});
    CHECK(
        std::ranges::none_of(one.files, [](const ListedFile& file) { return holds(file.path, "marking"); }));
}

TEST_CASE("a quiz's key shows each question with its answer") {
    const Printed book(
        with_section("size: 3x3, quiz: {questions: [{ask: un, answer: one}, {ask: deux, answer: two}, {ask: "
                     "trois, answer: three}]}",
                     "version: 3"));
    const Placing& answer = book.mazes.at(0).answer.value();
    for (const char* text : {" un ", " one ", " deux ", " two "})
        CHECK_HOLDS(book.pdf().text(answer.page, answer.box), text);
}

}  // namespace mazebook::paper

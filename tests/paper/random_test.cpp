// Configs drawn at random across all keys. Each gives a sound PDF whose ink matches its manifest, or a
// refusal.
#include <fmt/format.h>

#include <cstdlib>

#include "base/builtin.h"
#include "base/random.h"
#include "base/text.h"
#include "base/units.h"
#include "paper/inspection.h"
#include "support/anatomy.h"
#include "support/checks.h"

namespace mazebook::paper {
namespace {

using Choices = std::vector<std::string>;

// The keys of one YAML map. Values are valid one by one; whether they go together is the program's to say.
class Keys {
public:
    explicit Keys(Random& random) : random_(random) {}

    // Returns the value, or nothing if the key was left out.
    std::string maybe(double chance, const std::string& key, const Choices& values) {
        if (!random_.chance(chance)) return {};
        std::string value = random_.pick(values);
        entries_.push_back(key + ": " + value);
        return value;
    }
    void set(const std::string& key, const std::string& value) { entries_.push_back(key + ": " + value); }
    std::string flow() const { return "{" + joined(entries_, ", ") + "}"; }
    std::string block() const { return joined(entries_, "\n") + "\n"; }

private:
    Random& random_;
    std::vector<std::string> entries_;
};

struct Draw {
    std::string config;
    std::map<std::string, Traits> sections;  // by title
    double margin = 13 * kMillimetre;        // the least of any template's
    bool has_inks = false;
    bool weaves = false;
};

Traits draw_section(Keys& keys, Random& random, bool has_class) {
    const Choices pictures{random.pick(builtin_names(Builtin::shape)),
                           "[heart, star]",
                           "{image: own.svg}",
                           "{text: ก}",
                           "{text: Hi}",
                           has_class ? "{text: $initial}" : "{text: '8'}"};
    Traits traits;
    keys.maybe(0.6, "count", {"2", "3", "5"});
    keys.maybe(0.4, "per_page", {"2", "2", "3", "4", "4", "6", "9", "12"});
    traits.reveal = !keys.maybe(0.08, "reveal", pictures).empty();
    // A hidden picture refuses most other keys, and would seldom be seen.
    const double often = traits.reveal ? 0.1 : 1;
    const std::string grid = keys.maybe(0.5 * often, "grid", {"square", "hex", "triangle", "circle"});
    const bool square = grid.empty() || grid == "square";
    const bool shaped = !keys.maybe(0.25 * often, "shape", pictures).empty();
    const Choices sizes = grid == "circle" ? Choices{"2", "4", "7", "11"}
                                           : Choices{"2x2", "1x6", "5", "8x11", "14x9", "20x24", "25x4"};
    const bool sized = !keys.maybe((shaped ? 0.1 : 0.35) * often, "size", sizes).empty();
    keys.maybe((sized || shaped ? 0.08 : 0.4) * often, "level",
               {"1", "3", "4.5", "6", "{from: 2, to: 5}", "{from: 7, to: 5}"});
    keys.maybe(0.1, "path_width", {"4mm", "0.3in", "{from: 12mm, to: 6mm}"});
    if (keys.maybe(0.3 * often, "strategy",
                   {"newest", "random", "oldest", "middle", "{newest: 50, oldest: 50}", "[newest, random]"})
            .empty()) {
        keys.maybe(
            0.4 * often, "algorithm",
            {"backtracker", "prim", "hunt-and-kill", "kruskal", "wilson", "aldous-broder",
             "[prim, growing-tree]", random.pick(Choices{"eller", "division", "binary-tree", "sidewinder"})});
    }
    const std::string ends = keys.maybe(0.4 * often, "ends",
                                        {"corners", "farthest", "farthest", "random", "random", "centre",
                                         "none", "{start: [1, 2], finish: [3, 4]}"});
    if (ends == "none") traits.gaps = 0;
    // In a thin maze or a shape, the middle or a given cell may lie on the edge.
    if (ends == "centre" || ends.starts_with('{') || (ends.empty() && grid == "circle"))
        traits.gaps = std::nullopt;
    traits.loops = !keys.maybe(0.15 * often, "loops", {"10%", "50%", "100%"}).empty();
    traits.weave = !keys.maybe((square ? 0.2 : 0.02) * often, "weave", {"30%", "100%"}).empty();
    const std::string look = keys.maybe(0.25, "look", {"tubes", "tubes", "walls"});
    traits.tubes = look == "tubes" || (look.empty() && traits.weave);
    traits.shade = !keys.maybe(0.12 * often, "shade", {"true"}).empty();
    traits.icons =
        !keys.maybe(0.15, "icons", {"[mouse, cheese]", "[[bee, flower], [rocket, own.svg]]"}).empty();
    keys.maybe(0.2, "trail",
               {"{spell: [owl, Ñandú]}", "{spell: แมว}", has_class ? "{spell: [$name]}" : "{spell: قمر}",
                "{count_by: 3}", "{count_by: 50, from: 100, steps: 4}", "{items: [Mon, Tue, Wed]}"});
    return traits;
}

Draw draw_config(Random random) {
    const Choices texts{
        "Mazes", "Zażółć gęślą jaźń", "เขาวงกตวันศุกร์", "متاهات الجمعة",
        "The very long and winding book of mazes for every rainy afternoon of the whole school year"};
    const Choices extras{"[belongs-to]", "[blank, {title: Rules, text: Use a pencil.}]",
                         "[{image: own.svg}, {title: Bye, image: bee}]"};
    Draw draw;
    Keys book(random);
    book.set("seed", std::to_string(random.below(1'000'000)));
    for (const char* key : {"title", "subtitle", "author"}) book.maybe(0.4, key, texts);
    const bool kdp =
        book.maybe(0.45, "print", {"one-sided", "two-sided", "duplex", "booklet", "booklet", "kdp"}) == "kdp";
    book.maybe(kdp ? 1 : 0.5, "paper",
               {"a3", "a4", "a5", "letter", "legal", "tabloid", "6x9in", "200x200mm"});
    book.maybe(0.2, "orientation", {"portrait", "landscape"});
    const std::string margin = book.maybe(0.25, "margin", {"7mm", "10mm", "25mm"});
    if (!margin.empty()) draw.margin = std::stod(margin) * kMillimetre;
    book.maybe(0.5, "template", {"classroom", "book", "book", "large-print", "minimal", "own.yaml"});
    book.maybe(0.4, "language", builtin_names(Builtin::language));
    for (const char* key : {"cover", "contents", "blank_backs"}) book.maybe(0.2, key, {"true", "false"});
    book.maybe(0.2, "front_pages", kdp ? Choices{"[" + joined(Choices(22, "blank"), ", ") + "]"} : extras);
    book.maybe(kdp ? 1 : 0.15, "back_pages",
               kdp ? Choices{"[" + joined(Choices(22, "blank"), ", ") + "]"} : extras);
    book.maybe(0.4, "answers",
               {"back", "separate", "none", "{place: back, per_page: 1}", "{place: separate, per_page: 9}"});
    const bool has_class = !book.maybe(kdp ? 0.02 : 0.25, "class",
                                       {"{pupils: 2}", "{pupils: [Amina, عمر حسن]}", "{file: class.txt}",
                                        "{pupils: [Ann, Ian], same_mazes: true}"})
                                .empty();
    book.maybe(0.1, "books", {"[{name: one}, {name: two, title: Book $book}]"});
    book.maybe(0.15, "defaults", {"{count: 2}", "{per_page: 2}"});

    Keys style(random);
    style.set("text_colour", "'#0000ff'");
    style.set("accent_colour", "'#00c000'");
    style.set("solution_colour", "'#ff0000'");
    style.maybe(0.15, "font", {"Noto Serif", "Andika"});
    style.maybe(0.1, "wall_width", {"1pt", "1mm"});
    style.maybe(0.1, "gutter", {"8mm"});
    style.maybe(0.1, "heading", {"banner", "running", "none"});
    style.maybe(0.1, "footer", {"'$title, $section, $page'"});
    style.maybe(0.1, "instruction", {"Take your time.", "''"});
    for (const char* key : {"name_line", "date_line", "show_page", "show_seed", "show_level", "title_page",
                            "section_openers"}) {
        style.maybe(0.1, key, {"true", "false"});
    }
    book.set("style", style.flow());

    std::string sections;
    for (int left = random.chance(0.25) ? 2 : 1; left > 0; --left) {
        Keys section(random);
        const std::string title = left == 2 ? "Meadow" : "Forest";
        section.set("title", title);
        draw.sections[title] = draw_section(section, random, has_class);
        sections += "\n  - " + section.flow();
    }
    book.set("sections", sections);
    draw.config = book.block();
    return draw;
}

// The keys of version 2, a few at a time.
Draw draw_newer_config(Random random) {
    Keys book(random);
    book.set("seed", std::to_string(random.below(1'000'000)));
    book.maybe(0.8, "version", {"2"});
    book.maybe(0.4, "language", builtin_names(Builtin::language));
    book.maybe(0.3, "digits", {"native", "latin"});
    const std::string ink = book.maybe(0.3, "ink", {"black", "colour"});
    book.maybe(0.4, "template", {"classroom", "book", "large-print", "minimal"});
    book.maybe(0.3, "cover",
               {"{blurb: Mazes for rainy days.}", "{colour: gold}", "{image: own.svg, colour: navy}"});
    const std::string style = random.chance(0.3)
                                  ? random.pick(Choices{"show_stats: true", "ground_colour: wheat",
                                                        "show_level: true, show_stats: true"})
                                  : "";
    book.set("style",
             "{text_colour: '#0000ff', accent_colour: '#00c000', solution_colour: '#ff0000', " + style + "}");
    book.maybe(0.1, "books", {"{count: 2, name: Week $number}"});
    const bool kdp = !book.maybe(0.12, "stock", {"white", "cream", "premium-colour"}).empty();
    book.maybe(kdp ? 1 : 0.2, "print", kdp ? Choices{"kdp"} : Choices{"two-sided", "booklet"});
    book.maybe(kdp ? 1 : 0.4, "paper", {"a5", "letter", "6x9in", "8.25x6in"});
    book.maybe(kdp ? 1 : 0.25, "back_pages",
               {"[" + joined(Choices(kdp ? 24 : 1, "certificate"), ", ") + "]"});
    const bool has_groups =
        !book.maybe(kdp ? 0 : 0.25, "class",
                    {"{pupils: [Ann Lee, Ben], groups: {Red: [Ann], Blue: [Ben]}, called: {Ann Lee: Annie}}",
                     "{pupils: [Lee Ann, Ben, Mai], name_order: family-first, leave_out: [Mai], groups: "
                     "{Red: [Ann, Ben]}, same_mazes: true}"})
             .empty();

    Keys section(random);
    section.maybe(0.5, "count", {"2", "4"});
    section.maybe(0.3, "per_page", {"2", "4"});
    section.maybe(0.3, "theme", builtin_names(Builtin::theme));
    section.maybe(0.2, "instruction", {"Take your time.", "[Go, Go again]"});
    section.maybe(0.15, "icons", {"[{text: B}, bee]", "[👻, 🎃]"});
    section.maybe(0.15, "redraw", {"[1]", "[1, 1]"});
    section.maybe(has_groups ? 0.5 : 0, "for", {"Red", "Ben"});
    const bool is_boxes =
        !section
             .maybe(0.15, "quiz",
                    {"{times: [6, 7]}", "{divide: 4, add: 100}", "{subtract: 1000, equations: 3}",
                     "{questions: [{ask: un, answer: one}, {ask: แมว, answer: cat, wrong: [cow]}, {ask: قمر, "
                     "answer: moon}]}"})
             .empty() ||
        !section
             .maybe(0.15, "follow",
                    {"primes", "squares", "{multiples_of: 7}", "{numbers: odd, up_to: 20}",
                     "{these: [{icon: dog}], others: [b, {icon: bee}]}"})
             .empty();
    const double often = is_boxes ? 0.05 : 1;
    section.maybe(0.4 * often, "level", {"3", "5", "6", "{from: 4, to: 7}", "11"});
    section.maybe(0.15 * often, "route", {"any", "puzzling", "winding", "tracing"});
    section.maybe(0.3 * often, "grid", {"hex", "triangle", "circle", "organic", "octagon", "pentagon"});
    if (!section
             .maybe(0.3 * often, "shape",
                    {random.pick(builtin_names(Builtin::shape)), "{text: R}",
                     "{image: own.svg, inside: subject}"})
             .empty())
        section.maybe(0.3, "outline", {"smooth", "cells"});
    section.maybe(0.3 * often, "look", {"paths", "paths", "tubes"});
    const bool weaves = !section.maybe(0.1 * often, "weave", {"50%"}).empty();
    if (section.maybe(0.25 * often, "ends",
                      {"reading", "centre", "{start: left, finish: right}",
                       "{start: bottom, finish: top}"}) == "centre")
        section.maybe(0.5, "centre_room", {"true", "false"});
    section.maybe(0.08 * often, "shade", {"order"});
    for (const char* key : {"hazards", "keys", "starts", "stages"})
        section.maybe(0.13 * often, key, {"2", "3"});
    section.maybe(0.1 * often, "trail",
                  {"{count_by: -0.5, steps: 4}", "{spell: {word: ship, parts: [sh, i, p], clue: It sails}}",
                   "{spell: {file: words.txt}}"});
    book.set("sections", "[" + section.flow() + (has_groups ? ", {size: 5}]" : "]"));
    return {.config = book.block(), .has_inks = ink == "colour" || (ink.empty() && !kdp), .weaves = weaves};
}

// A theme chooses each maze's shape and look, so this asks only what holds for all of them.
void check_route(const Printed& book, const ListedMaze& maze, const Draw& draw) {
    INFO("maze " << maze.number << " on page " << maze.puzzle.page);
    const Raster puzzle = raster_of(book, maze.puzzle);
    std::vector<Point> route = maze.puzzle.line(maze.route);
    // A finish in the middle bears an icon.
    const Point finish = route.back();
    while (!route.empty() && distance(route.back(), finish) < 3 * maze.puzzle.path_width) route.pop_back();
    const bool has_walls = !maze.algorithm.empty();
    if (has_walls && !draw.weaves && route.size() > 1) CHECK(puzzle.share_on(Ink::black, route) == 0);
    const Raster key = raster_of(book, maze.answer.value());
    const std::vector<Point> answer = maze.answer->line(maze.route);
    if (has_walls) {
        CHECK(key.share_on(Ink::red, answer) > (maze.labels.empty() && !draw.weaves ? 0.75 : 0.4));
        return;
    }
    // Boxes and answers cover most of their route, but each step from one to the next shows.
    const auto box_at = [&](std::size_t at) {
        return Point{std::floor(maze.route[at].x * maze.columns), std::floor(maze.route[at].y * maze.rows)};
    };
    int steps = 0;
    for (std::size_t at = 1; at < answer.size(); ++at) {
        if (box_at(at - 1) == box_at(at)) continue;
        ++steps;
        CHECK(key.share_on(Ink::red, {answer[at - 1], answer[at]}) > 0.05);
    }
    CHECK(steps >= maze.columns - 1);
}

// False for a refusal.
bool check_random_book(int seed, const Draw& draw) {
    INFO("draw " << seed << ":\n" << draw.config);
    const Printed book(draw.config,
                       {.output = "./",
                        .jobs = 1 + seed % 2,
                        .files = {{"own.svg", std::string(*builtin_text(Builtin::shape, "house"))},
                                  {"own.yaml", "extends: book\ntext_size: 12pt\ncells: 150\n"},
                                  {"words.txt", "owl\nbee\n"},
                                  {"class.txt", "Łukasz Wójcik\nสมศรี ใจดี\n"}},
                        .may_refuse = true});
    INFO(book.messages());
    for (const Fault& fault : book.result.faults.all()) {
        CHECK_FALSE(fault.hint.empty());
        if (fault.severity == Severity::error) CHECK(fault.place.line > 0);
    }
    if (book.refused()) {
        CHECK_FALSE(std::filesystem::exists(book.folder.path("book.pdf")));
        return false;
    }

    check_files(book);
    for (const ListedFile& file : book.files) {
        // A wraparound cover runs off its sheet.
        if (file.path.ends_with("-cover.pdf")) continue;
        const Pdf& pdf = book.pdf_at(file.path);
        for (int page = 1; page <= std::min(file.pages, 12); ++page) check_page(pdf, page, draw.margin);
    }
    CHECK(std::ranges::count(dissect(book.pdf().file()).links, 0, &PdfLink::to) == 0);
    REQUIRE_FALSE(book.mazes.empty());
    for (const ListedMaze& maze : {book.mazes.front(), book.mazes.back()}) {
        if (draw.has_inks) check_route(book, maze, draw);
        if (draw.sections.empty()) continue;
        const Traits& traits = draw.sections.at(maze.section);
        check_ink(book, maze, traits);
        if (!maze.labels.empty() && !traits.icons) check_labels(book, maze);
    }
    return true;
}

int from_environment(const char* name, int otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::stoi(value) : otherwise;
}

// MAZEBOOK_DRAWS=2000 makes a longer run, and MAZEBOOK_FIRST_DRAW starts it elsewhere.
TEST_CASE("a random config gives a sound book whose ink matches its manifest, or a refusal with a reason") {
    const int first = from_environment("MAZEBOOK_FIRST_DRAW", 0);
    const int draws = from_environment("MAZEBOOK_DRAWS", 120);
    int made = 0;
    for (int seed = first; seed < first + draws; ++seed)
        made += check_random_book(seed, draw_config(Random().derive(seed))) ? 1 : 0;
    CHECK(made > draws / 2);
}

void check_newer_books(int first, int draws) {
    int made = 0;
    for (int seed = first; seed < first + draws; ++seed)
        made += check_random_book(seed, draw_newer_config(Random().derive(seed))) ? 1 : 0;
    CHECK(made > draws / 2);
}

TEST_CASE("so does a random config of the newer keys") { check_newer_books(0, 60); }

TEST_CASE("so do many random configs of the newer keys", "[.full]") {
    check_newer_books(60, from_environment("MAZEBOOK_DRAWS", 400));
}

}  // namespace
}  // namespace mazebook::paper

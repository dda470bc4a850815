// What is said of a config that is wrong, and the limits on its size.

#include "config/loading.h"

namespace mazebook {

TEST_CASE("a fault has its place, its line, a marker and what to do", "[short]") {
    const std::string text = said(loaded("sections:\n  - count: 2\n    strategy: newst\n").faults);
    CHECK(text.substr(text.find("friday.yaml")) ==
          "friday.yaml:3:15: error: there is no strategy \"newst\"\n"
          "    3 |     strategy: newst\n"
          "      |               ^^^^^\n"
          "  Did you mean \"newest\"? The strategies are newest, random, oldest and middle.\n");
}

TEST_CASE("all faults come in one run, from the top down, and the sound sections are kept", "[short]") {
    const Loaded config = loaded(
        "sections:\n  - count: 0\n    grid: hexx\n  - count: 3\n  - icons: [mose,\n      chese]\n  - title: "
        "$name\n"
        "language: xx\ncover: maybe\n");
    std::vector<int> lines;
    for (const Fault& fault : config.faults.all()) lines.push_back(fault.place.line);
    CHECK(lines == std::vector{2, 3, 5, 6, 7, 8, 9});
    REQUIRE(config.books.at(0).sections.size() == 1);
    CHECK(config.books[0].sections[0].position == 1);
    CHECK(loaded(at_top("paper: a9")).books.empty());
    CHECK(loaded("title: A: B\nsections:\n\t- count: 2\n").faults.all().size() == 2);
}

TEST_CASE("slips of YAML are named", "[short]") {
    check_faults({{"sections:\n\t- count: 2\n", 2, "tab"},
                  {in_section("title: A\n\tcount: 2"), 3, "tab"},
                  {in_section("count:8"), 2, "space is missing"},
                  {in_section("title: A\n    count:8\n    size: 5"), 3, "space is missing"},
                  {at_top("title:Mazes"), 1, "space is missing"},
                  {at_top("paper = a4"), 1, "\"paper: a4\""},
                  {at_top("title: A\npaper a4"), 2, "no colon"},
                  {at_top("title: Mazes: Part 2"), 1, "quotes"},
                  {at_top("title: \"Mazes"), 1, "not closed"},
                  {at_top("title: \"Mazes\nauthor: \"Me\""), 1, "not closed"},
                  {at_top("title: 'Sam's mazes'"), 1, "after the closing quote"},
                  {at_top("title: A\ntitle: B"), 2, "twice"},
                  {in_section("per_page: 2\n    Per Page: 4"), 3, "twice"},
                  {std::string(kOneSection) + "---\ntitle: B\n", 3, "second document"},
                  {at_top("  title: A"), 1, "indented further"},
                  {in_section("count: 2\n  size: 5"), 3, "indent"},
                  {at_top("class: {pupils: [Amina, Ben}"), 1, "brackets"},
                  {at_top("title: {n}"), 1, "quotes"},
                  {at_top("title: [draft] mazes"), 1, "quotes"},
                  {at_top("title: *Stars*"), 1, "quotes"},
                  {at_top("title: !wow x"), 1, "quotes"},
                  {at_top(R"(template: "C:\my\t.yaml")"), 1, "backslash"},
                  {in_section("{title: Hello, world}"), 2, "comma"},
                  {in_section("{level: 2,5}"), 2, "decimal"},
                  {"sections:\n  count: 2\n", 2, "dash"},
                  {"sections:\n  -\n", 2, "empty"},
                  {"sections: &a [*a]", 1, "inside the very thing"},
                  {",", 1, "key: value"},
                  {at_top("```yaml"), 1, "backticks"},
                  {at_top("style:\n  wall_colour: #ff0000"), 2, "\"#ff0000\""}});
}

TEST_CASE("what is accepted, but is probably not what was meant, is warned of") {
    check_faults({{at_top("title: Maze #1"), 1, "\"#1\" is left out"},
                  {at_top("title: &more x"), 1, "anchor"},
                  {at_top("title: For $Name"), 1, "Did you mean \"$name\""},
                  {at_top("title: Page $page"), 1, "stands for nothing here"},
                  {at_top("style: {footer: $autor}"), 1, "$author"},
                  {in_section("strategy: {newest: 50%, random: 30%}"), 2, "add up to 80%"},
                  {in_section("trail: {spell: [owl, badger]}"), 2, "count: 2"},
                  {in_section("level: {from: 2, to: 6}"), 2, "count of 2 or more"}},
                 Severity::warning);
}

TEST_CASE("a wrong word gets the nearest right one, or its right place") {
    check_faults({{at_top("titel: A"), 1, "Did you mean \"title\""},
                  {"section:\n  - count: 2\n", 1, "Did you mean \"sections\""},
                  {in_section("difficulty: 3"), 2, "Did you mean \"level\""},
                  {in_section("trail: {words: [owl]}"), 2, "Did you mean \"spell\""},
                  {at_top("count: 3"), 1, "belongs in a section"},
                  {at_top("pupils: 3"), 1, "under \"class\""},
                  {at_top("font: Andika"), 1, "under \"style\""},
                  {in_section("paper: a4"), 2, "top level"},
                  {in_section("strategy: “newest”"), 2, "curly quotes"},
                  {in_section("shape: {text: “A”}"), 2, "curly quotes"},
                  {in_section("strategy: prim"), 2, "algorithm: prim"},
                  {in_section("shape: hart"), 2, "Did you mean \"heart\""},
                  {at_top("template: clasroom"), 1, "Did you mean \"classroom\""},
                  {at_top("front_pages: [rules]"), 1, "page of your own"},
                  {"title: A\n", 1, "no \"sections\""}});
}

TEST_CASE("a wrong value is told what is wanted") {
    for (const char* count : {"0", "-3", "2.5", "many", "", "0x20", ".nan", "[2]", "1.000"}) {
        check_faults({{in_section(std::string("count: ") + count), 2, "a whole number from 1"}});
    }
    check_faults(
        {{in_section("size: 0x20"), 2, "at least 1 column"},
         {in_section("size: 1x1"), 2, "one cell"},
         {in_section("{grid: circle, size: 1}"), 2, "one cell"},
         {in_section("size: 15cm"), 2, "path_width"},
         {in_section("size: 15x20cm"), 2, "path_width"},
         {in_section("{grid: circle, size: 8x8}"), 2, "rings"},
         {in_section("{grid: triangle, size: 1x9}"), 2, "2 columns"},
         {in_section("per_page: 13"), 2, "from 1 to 12"},
         {in_section("level: 13"), 2, "from 1 to 12"},
         {in_section("level: {from: 2}"), 2, "\"to\" is missing"},
         {in_section("path_width: 12"), 2, "no unit"},
         {in_section("loops: 20"), 2, "percent sign"},
         {in_section("weave: 120%"), 2, "0% to 100%"},
         {in_section("strategy: {newest: 0, random: 0}"), 2, "all zero"},
         {in_section("strategy: {newest: 5, random: -1}"), 2, "negative"},
         {in_section("strategy: {newest: 90%, random: 0.1}"), 2, "percent sign"},
         {in_section("strategy: 50% newest, 50% newest"), 2, "twice"},
         {in_section("strategy: newest, random"), 2, "brackets"},
         {in_section("strategy: [newest: 90, random: 10]"), 2, "curly brackets"},
         {in_section("strategy: [90% newest, 10% random]"), 2, "curly brackets"},
         {in_section("strategy: []"), 2, "an empty list"},
         {in_section("{algorithm: prim, strategy: newest}"), 2, "takes no strategy"},
         {in_section("{size: 5x6, ends: {start: [6, 5], finish: [1, 1]}}"), 2, "start is outside"},
         {in_section("ends: {start: [0, 0], finish: [1, 1]}"), 2, "start is outside"},
         {in_section("{grid: circle, size: 4, ends: {start: [1, 4], finish: [2, 1]}}"), 2,
          "finish is outside"},
         {in_section("ends: {start: [2, 2], finish: [2, 2]}"), 2, "same cell"},
         {in_section("shape: {text: A, image: a.png}"), 2, "either text or an image"},
         {in_section("icons: [mouse]"), 2, "a pair"},
         {in_section("trail: {spell: owl, count_by: 2}"), 2, "exactly one"},
         {in_section("trail: {spell: owl, steps: 5}"), 2, "goes with \"count_by\""},
         {in_section("trail: {spell: 'owl, badger'}"), 2, "one word"},
         {in_section("trail: {count_by: 0}"), 2, "other than 0"},
         {in_section("trail: {count_by: 2, steps: 1}"), 2, "from 2 to"},
         {in_section("trail: {items: [Mon]}"), 2, "2 to 1,000"},
         {at_top("margin: 15"), 1, "no unit"},
         {at_top("margin: 105mm"), 1, "leave no room"},
         {at_top("style: {margin: 15in}"), 1, "leave no room"},
         {at_top("paper: 8.5x11"), 1, "no unit"},
         {at_top("paper: 6x9mm"), 1, "unit"},
         {at_top("answers: {place: none, per_page: 4}"), 1, "no answers"},
         {at_top("front_pages: [{}]"), 1, "blank"},
         {at_top("print: kdp"), 1, "needs \"paper\""},
         {at_top("print: kdp\npaper: a4\nclass: {pupils: 3}"), 3, "kdp"},
         {at_top("title: $book"), 1, "\"books\""},
         {in_section("shape: {text: $initial}"), 2, "no pupils are named"},
         {"class: {pupils: 3}\n" + in_section("trail: {spell: [$name]}"), 3, "no pupils are named"}});
    for (const char* size : {"2x2", "1x9", "2x1", "40x3", "1000x1000"})
        CHECK(section_of(std::string("size: ") + size).options.size);
}

TEST_CASE("a file that is not a config is told so", "[short]") {
    using namespace std::string_literals;
    check_faults({{"", 0, "empty"},
                  {"# to do\n", 0, "empty"},
                  {"Dear parents", 1, "not a config"},
                  {"- count: 2\n", 1, "sections:"},
                  {"{\\rtf1\\ansi title: A}", 0, "RTF"},
                  {"%PDF-1.5\n", 0, "PDF"},
                  {"paper: a4\ntitle: Ann\xe9\x65\n", 2, "UTF-8"},
                  {"\xff\xfet\0i\0"s, 0, "UTF-8"},
                  {at_top("title: A\uffff"), 1, "U+FFFF"},
                  {at_top(R"(title: "A\0")"), 1, "cannot be printed"}});
    const ConfigFolder folder;
    check_only_fault(folder.open("gone.yaml").faults, 0, "does not exist");
    check_only_fault(folder.open("").faults, 0, "folder");
}

TEST_CASE("past a limit the refusal names the limit") {
    std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; ++i) {
        const std::string name = 'a' + std::to_string(i);
        bomb += name + ": &" + name + " [" + repeated("*a" + std::to_string(i - 1) + ", ", 10) + "]\n";
    }
    for (const FaultCase& example : std::vector<FaultCase>{
             {at_top('#' + std::string(limits::kConfigBytes, 'x')), 0, "256 KB"},
             {"title: " + std::string(33, '[') + std::string(33, ']'), 1, "32 levels"},
             {"title: " + std::string(100'000, '['), 1, "32 levels"},
             {bomb, 5, "100,000"},
             {at_top("seed: " + repeated("é", 100'000)), 1, "16 KB"},
             {in_section("size: 1001x1000"), 2, "1,000,000 cells"},
             {in_section("size: 99999999999999999999"), 2, "1,000,000 cells"},
             {in_section("{grid: circle, size: 900}"), 2, "1,000,000 cells"},
             {in_section("count: 100001"), 2, "100,000 mazes"},
             {in_section("{count: 50001, strategy: [newest, random]}"), 2, "100,000 mazes"},
             {"class: {pupils: 5000}\n" + in_section("count: 21"), 3, "100,000 mazes"},
             {in_section("{count: 201, size: 1000}"), 2, "200,000,000 cells"},
             {at_top("class: {pupils: 5001}"), 1, "5,000 pupils"},
             {at_top("class: {pupils: [" + repeated("A, ", 5001) + "]}"), 1, "5,000 pupils"},
             {at_top("paper: 201x10in"), 1, "200 in"},
             {"defaults: {shape: [" + repeated("cat,", 2000) + "]}\nsections: [" + repeated("{},", 2000) +
                  ']',
              1, "1,000,000 keys"},
             {"books: [" + repeated("{name: a},", 2000) + "]\nsections: [" + repeated("{},", 2000) + ']', 1,
              "1,000,000 keys"}}) {
        INFO(example.config.substr(0, 100));
        const Loaded config = loaded(example.config);
        check_only_fault(config.faults, example.line, example.words);
        CHECK(config.books.empty());
    }
}

TEST_CASE("at a limit there is a book") {
    CHECK(section_of("count: 100000").count == 100'000);
    CHECK(section_of("{count: 200, size: 1000}").count == 200);
    CHECK(book_of(at_top("paper: 200x200in")).paper.width == limits::kPaperSide);
    CHECK(book_of("class: {pupils: 5000}\n" + in_section("count: 20")).class_set->pupils.size() == 5000);
    const std::string config = at_top("title: Full");
    CHECK(book_of(config + std::string(limits::kConfigBytes - config.size(), '#')).title == "Full");
}

TEST_CASE("a flood of faults is cut short, and says so") {
    const Loaded config = loaded("sections:\n" + repeated("- cuont: 1\n", 5000));
    CHECK(config.faults.all().size() == 101);
    CHECK(config.faults.all().back().message == "there may be more faults than these");

    const Loaded repeats =
        loaded("defaults: {a: 1, b: 1, c: 1, d: 1}\nsections: [" + repeated("{},", 20'000) + ']');
    CHECK(repeats.faults.all().size() == 5);

    const Loaded hidden = loaded("sections:\n" + repeated("- title: A #1\n", 150) + "- count: 0\n");
    CHECK(hidden.faults.failed());
    CHECK(said(hidden.faults).find("\"count\" must be") != std::string::npos);
}

}  // namespace mazebook

// The layers of a config: defaults, --set, books, templates and languages.
#include "base/builtin.h"
#include "base/units.h"
#include "config/loading.h"

namespace mazebook {

TEST_CASE("defaults hold unless a section says otherwise", "[short]") {
    const std::string config =
        "defaults:\n  per_page: 4\n  shape: heart\n  level: {from: 1, to: 3}\n"
        "sections:\n  - count: 2\n  - {Per Page: 2, shape: none, level: 5}\n";
    check_same_book(config,
                    "sections: [{count: 2, per_page: 4, shape: heart, level: {from: 1, to: 3}}, {per_page: "
                    "2, level: 5}]");
    CHECK(book_of(config).sections[0].places.of("shape").line == 3);
    check_faults(
        {{"defaults: {count: many}\nsections: [{}, {}]", 1, "many"},
         {"defaults: {count: many}\nsections: [{count: 2}]", 1, "many"},
         {"defaults: {algorithm: prim}\n" + in_section("strategy: newest"), 3, "takes no strategy"}});
}

TEST_CASE("--set changes the config as an edit would", "[short]") {
    const std::string config = "paper: a3\nanswers: separate\nsections: [{count: 2}, {count: 3}]";
    const Loaded set = loaded(
        config, {"Paper=a4", "paper=a5", "sections.2.count=8", "style.words.start=Go: #1", "seed=week 12",
                 "answers.per_page=6", "defaults.icons=[bee, flower]", "title=\"Hi\" there"});
    CHECK(written_out(set.only_book()) ==
          written_out(book_of(
              "paper: a5\nanswers: {place: separate, per_page: 6}\nseed: week 12\ntitle: '\"Hi\" there'\n"
              "style: {words: {start: 'Go: #1'}}\ndefaults: {icons: [bee, flower]}\n"
              "sections: [{count: 2}, {count: 8}]")));
    CHECK(set.only_book().places.given("seed"));
    CHECK(loaded(at_top("class: {file: gone.csv, column: A}"), {"class.pupils=3"})
              .only_book()
              .class_set->pupils.size() == 3);
}

TEST_CASE("a faulty --set is named in its message") {
    for (const auto& [setting, words] :
         std::vector<std::pair<std::string, std::string>>{{"paper=a9", "no paper \"a9\""},
                                                          {"papr=a4", "Did you mean \"paper\""},
                                                          {"paper", "then = and a value"},
                                                          {"=a4", "then = and a value"},
                                                          {"sections.0.count=1", "count from 1"},
                                                          {"sections.2.count=1", "this one has 1"},
                                                          {"sections.count=1", "count from 1"},
                                                          {"sections.1.count.x=1", "is one value"},
                                                          {"count=3", "--set defaults.count="},
                                                          {"font=Andika", "--set style.font="},
                                                          {"seed=", "empty"},
                                                          {"style={font: A", "brackets"},
                                                          {"defaults={size: 1x1}", "one cell"}}) {
        const Faults faults = loaded(kOneSection, {setting}).faults;
        check_only_fault(faults, 0, words);
        CHECK(said(faults).starts_with("--set " + setting + ": error:"));
    }
    CHECK(loaded(kOneSection, {"title=\xff"}).faults.failed());
}

TEST_CASE("each entry of books is laid over the keys at the top", "[short]") {
    const std::string config = R"(title: Week $book
paper: a5
style: {cells: 50, words: {start: In, finish: Out}}
defaults: {per_page: 2, size: 5}
class: {pupils: [Amina], same_mazes: true}
answers: back
sections: [{count: 2}]
books:
  - name: 1
  - name: two
    paper: a3
    style: {words: {finish: End}}
    defaults: {size: 7}
    answers: {per_page: 6}
    class: {pupils: [Ben]}
    sections: [{count: 3}, {count: 4}]
  - {name: three, class: none}
)";
    const Loaded series = loaded(config);
    INFO(said(series.faults));
    REQUIRE(series.faults.all().empty());
    REQUIRE(series.books.size() == 3);
    CHECK(series.books[0].series_name == "1");
    CHECK(series.books[0].paper_name == "a5");
    CHECK(series.books[0].sections.at(0).options.size == GridSize{5, 5});
    const BookSpec& two = series.books[1];
    CHECK(two.title == "Week $book");
    CHECK(two.paper_name == "a3");
    CHECK(two.style.words.start + two.style.words.finish == "InEnd");
    CHECK(two.style.cells == 50);
    CHECK((two.answers == AnswersPlace::back && two.answers_per_page == 6));
    CHECK(two.sections.at(1).per_page == 2);
    CHECK(two.sections.at(1).options.size == GridSize{7, 7});
    CHECK((two.class_set->same_mazes && two.class_set->pupils.at(0).name == "Ben"));
    CHECK_FALSE(series.books[2].class_set);

    const Loaded set = loaded(config, {"paper=letter", "books.3.paper=legal", "sections.1.count=9"});
    CHECK(set.books.at(0).paper_name + set.books.at(1).paper_name + set.books.at(2).paper_name ==
          "letterletterlegal");
    CHECK(set.books[0].sections[0].count + set.books[1].sections[0].count == 18);
}

TEST_CASE("the names of books are different, and safe as file names") {
    const auto series = [](const std::string& entries) { return at_top("books: [" + entries + ']'); };
    check_faults({{series("{name: Red}, {name: red}"), 1, "two books"},
                  {series("{name: a/b}"), 1, "name of a file"},
                  {series("{name: ..}"), 1, "name of a file"},
                  {series("{name: 'Week: 1'}"), 1, "name of a file"},
                  {series("{name: a.pdf}"), 1, "no ending"},
                  {series("{name: " + std::string(200, 'a') + '}'), 1, "too long"},
                  {series("{name: ''}"), 1, "empty"},
                  {series("{title: A}"), 1, "\"name\" is missing"},
                  {series("red"), 1, "needs the key \"name\""},
                  {series(""), 1, "a list of books"},
                  {series("{name: a, books: []}"), 1, "does not belong"},
                  {"paper: a9\n" + series("{name: a, paper: a4}"), 1, "a9"},
                  {"paper: a9\n" + series("{name: a}, {name: b}"), 1, "a9"},
                  {"section: [{}]\nbooks: [{name: a}, {name: b}]", 1, "Did you mean \"sections\""}});
}

TEST_CASE("a template extends another, and style and the config override both", "[short]") {
    const ConfigFolder folder;
    folder.write("school/base.yaml",
                 "extends: book\ncells: 77\nfont: fonts/Own.TTF\nwords: {start: A, finish: B}\n");
    folder.write("school/ours.yaml",
                 "extends: base.yaml\ndescription: Ours\nmargin: 1in\ngutter: 2pt\nwords: {finish: C}\n");
    const Loaded config = folder.load(at_top(
        "template: school/ours.yaml\nlanguage: es\nmargin: 2in\nstyle: {gutter: 3pt, words: {date: D}}"));
    const Style style = config.only_book().style;
    CHECK(style.min_path_width == Approx(3 * kMillimetre));
    CHECK(style.heading == Heading::running);
    CHECK(style.cells == 77);
    CHECK(style.font.file == folder.path("school/fonts/Own.TTF"));
    CHECK(style.font.family.empty());
    CHECK(style.margin == 144);
    CHECK(style.gutter == 3);
    CHECK(style.words.start + style.words.finish + style.words.date + style.words.name == "ACDNombre");
    CHECK(style.places.of("cells").source->name == folder.path("school/base.yaml").string());
    CHECK_FALSE(style.places.given("heading"));
    CHECK(config.inputs.size() == 4);
}

TEST_CASE("every key of a style reaches its field") {
    const Style style =
        book_of(at_top(R"(style: {font: F, heading_font: H, text_size: 12pt, min_text_size: 9pt,
  text_colour: red, accent_colour: blue, wall_colour: '#0f0', solution_colour: white, margin: 20pt, gutter: 5pt,
  wall_width: 2pt, wall_weight: 20%, min_path_width: 30pt, cells: 44, heading: none, header: Top, footer: Foot,
  instruction: '', name_line: no, date_line: yes, show_page: no, show_seed: yes, show_level: yes, cover: no,
  contents: yes, title_page: no, section_openers: yes, answers_per_page: 9})"))
            .style;
    CHECK(written_out({.style = style})
              .find("fonts [F] [H] 12 9 colours [1 0 0] [0 0 1] [0 1 0] [1 1 1]\n"
                    "margin 20 5 walls 2 0.2 paths 30 cells 44\n"
                    "heading 2 [Top] [Foot] [] true answers 9 en false\n010110101 ") != std::string::npos);
    CHECK(book_of(at_top("template: large-print\nstyle: {text_size: 14pt}")).style.min_text_size == 14);
}

TEST_CASE("a fault in a template is reported in that file") {
    const ConfigFolder folder;
    folder.write("second.yaml", "extends: ./ours.yaml\n");
    for (const FaultCase& example :
         std::vector<FaultCase>{{"cells: 9\nfnot: A\n", 2, "Did you mean \"font\""},
                                {"cells: 9\nwall_colour: #ff0000\n", 2, "needs quotes"},
                                {"extends: bok\n", 1, "Did you mean \"book\""},
                                {"extends: gone.yaml\n", 1, "does not exist"},
                                {"extends: ours.yaml\n", 1, "extends itself"},
                                {"extends: second.yaml\n", 1, "extends itself"},
                                {"words: {maze: Puzzle}\n", 1, "$number"},
                                {"min_text_size: 12pt\n", 1, "larger than"},
                                {"font: own.woff2\n", 1, ".ttf"},
                                {"", 0, "empty"}}) {
        folder.write("ours.yaml", example.config);
        const Loaded config = folder.load(at_top("template: ours.yaml"));
        check_only_fault(config.faults, example.line, example.words);
        CHECK(said(config.faults).find("friday.yaml") == std::string::npos);
        CHECK(config.books.empty());
    }
}

TEST_CASE("every built-in template and language is complete") {
    for (const std::string& name : builtin_names(Builtin::page_template)) {
        const Style style = book_of(at_top("template: " + name)).style;
        CHECK((style.text_size > 0 && style.cells > 0 && style.answers_per_page > 0 &&
               !style.font.family.empty()));
    }
    for (const std::string& code : builtin_names(Builtin::language)) {
        const BookSpec book = book_of(at_top("language: " + code));
        const std::string text = written_out(book);
        const std::string words = text.substr(text.find(" [" + book.style.words.start + ']'));
        INFO(words);
        CHECK(words.substr(0, words.find('\n')).find("[]") == std::string::npos);
        CHECK(book.style.right_to_left == (code == "ar" || code == "he"));
    }
}

TEST_CASE("every named file is an input, even if it is missing or its section is faulty") {
    const ConfigFolder folder;
    const Loaded config = folder.load(
        "template: t.yaml\nstyle: {font: f.otf}\nclass: {file: lists\\c.csv}\nfront_pages: [{image: p.png}]\n"
        "sections: [{count: 0, shape: {image: s.png}, reveal: r.svg, icons: [nothing, i.jpg]}]");
    CHECK(config.inputs.size() == 8);
    for (const char* name :
         {"friday.yaml", "t.yaml", "f.otf", "lists/c.csv", "p.png", "s.png", "r.svg", "i.jpg"}) {
        CHECK(std::ranges::count(config.inputs, folder.path(name)) == 1);
    }
}

}  // namespace mazebook

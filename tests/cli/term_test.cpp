// A term as a teacher runs it: `pupils`, the whole series, one week, and one lost packet.
#include <nlohmann/json.hpp>

#include "shell/checks.h"

namespace mazebook {
namespace {

// There are so few mazes of 3x3 that a week's depend on the weeks before it.
constexpr std::string_view kTerm = R"(version: 2
seed: 5
class: {file: class.csv, groups: Set}
books: {count: 4, name: Week $number}
sections:
  - {count: 6, size: 3x3, per_page: 6}
  - {for: Red, size: 5x5}
)";
constexpr std::string_view kRegister =
    "Oak Class\nName,Set,Status\n\"Shah, Mira\",Red,\nTom Hale,Red,Left\nMary Ann Lee,Blue,\n";

void write_term(const Shell& shell) {
    shell.write("term.yaml", kTerm);
    shell.write("class.csv", kRegister);
}

nlohmann::json routes_in(const std::string& manifest, const std::string& book, const std::string& pupil) {
    nlohmann::json routes;
    const nlohmann::json all = nlohmann::json::parse(manifest);
    for (const nlohmann::json& maze : all.at("mazes")) {
        if (maze.at("book") == book && maze.at("pupil") == pupil)
            routes.push_back({maze.at("group"), maze.at("route"), maze.at("effort")});
    }
    return routes;
}

}  // namespace

TEST_CASE("--book gives the bytes of the whole run, and another week changes none before it") {
    Shell shell;
    write_term(shell);
    const std::string summary = succeed(shell, "mazebook term.yaml -o all/ --manifest all.json");
    CHECK_HOLDS(summary, "Groups  1 in Red and 1 in Blue\n  Rows    2 left out, with Tom Hale;");
    succeed(shell,
            "mazebook term.yaml -o more/ --set books.count=5 && rm 'more/Week 5'* && diff -r all more");
    succeed(shell, "mazebook term.yaml -o one/ --book 'week 3'");
    CHECK(succeed(shell, "LC_ALL=C ls one") == "Week 3-answers.pdf\nWeek 3.pdf\n");
    succeed(shell, R"(cd one; for file in *; do cmp "$file" "../all/$file" || exit; done)");

    succeed(shell, "mazebook term.yaml --book 'Week 4' --pupil Mira --manifest lost.json");
    const nlohmann::json lost = routes_in(shell.read("lost.json"), "Week 4", "Mira Shah");
    REQUIRE(lost.size() == 7);
    CHECK(lost[0][0] == "Red");
    CHECK(lost == routes_in(shell.read("all.json"), "Week 4", "Mira Shah"));
    CHECK(succeed(shell, "LC_ALL=C ls *.pdf") == "Week 4-Mira Shah-answers.pdf\nWeek 4-Mira Shah.pdf\n");
}

TEST_CASE("--book needs a series, the name of one of its books, and the seed") {
    Shell shell;
    write_term(shell);
    shell.write("one.yaml", kSmallConfig);
    shell.write("unseeded.yaml", "books: {count: 2}\nsections: [{size: 5x5}]\n");
    check_stops(shell, "mazebook term.yaml --book 3", 2, "Did you mean \"Week 3\"");
    check_stops(shell, "mazebook pupils term.yaml --book Easter", 2, R"(from "Week 1" to "Week 4")");
    check_stops(shell, "mazebook one.yaml --book 3", 2, "needs a config with \"books\"");
    check_stops(shell, "mazebook unseeded.yaml --book 'Book 2'", 2, "needs the seed");
}

TEST_CASE("pupils shows each row, as the config corrects it", "[short]") {
    Shell shell;
    write_term(shell);
    CHECK(succeed(shell, "mazebook pupils term.yaml --set 'class.called={Mary Ann Lee: Mary Ann}'") ==
          R"(class.csv, with its header in row 2

Row  Name          $name     Group
  1  Oak Class     left out, because it is above the header
  3  Mira Shah     Mira      Red
  4  Tom Hale      left out, because the status is "Left"
  5  Mary Ann Lee  Mary Ann  Blue

2 pupils in 2 groups; 2 rows left out.
)");
    const auto report =
        nlohmann::json::parse(succeed(shell, "mazebook pupils term.yaml --json --set class.keep=Tom"));
    REQUIRE(report.at("classes").size() == 1);
    const nlohmann::json& only = report["classes"][0];
    CHECK(only.at("books").size() == 4);
    CHECK(only.at("headers") == nlohmann::json{"Name", "Set", "Status"});
    CHECK(only.at("pupils") == 3);
    CHECK(only.at("rows").at(2) == nlohmann::json::parse(R"({"row": 4, "text": "Tom Hale", "name": "Tom Hale",
        "called": "Tom", "group": "Red", "first_cell": null, "left_out": null})"));
}

TEST_CASE("pupils needs no sections, and shows the rows of a class that is refused") {
    Shell shell;
    shell.write("staff.csv", "Name,Role\nJo Kent,Teacher\n");
    shell.write("staff.yaml", "class: {file: staff.csv}\n");
    const Outcome outcome = shell.run("mazebook pupils staff.yaml");
    CHECK(outcome.status == 2);
    CHECK_HOLDS(outcome.out, "Jo Kent  left out, because the role is \"Teacher\"");
    CHECK_HOLDS(outcome.err, "no pupils' names");
    CHECK_HOLDS(succeed(shell, "mazebook pupils staff.yaml --set class.keep=2"), "1 pupil; no row left out.");
    shell.write("one.yaml", kSmallConfig);
    check_stops(shell, "mazebook pupils one.yaml", 2, "there is no \"class\"");
    check_stops(shell, "mazebook pupils staff.yaml -o a.pdf", 2, "pupils does not take --output");
}

TEST_CASE("one list as typed text, CSV, .xlsx and .ods gives the same packets") {
    Shell shell;
    shell.write("register.txt",
                "1. Amina Odhiambo\n2. Łukasz Wójcik\n3. Siobhán O'Neill\n4. José García\n5. Mai Nguyễn\n");
    shell.write(
        "register.csv",
        "Surname;Forename\nOdhiambo;Amina\nWójcik;Łukasz\nO'Neill;Siobhán\nGarcía;José\nNguyễn;Mai\n");
    shell.write("a.yaml", "version: 2\ntitle: For $name\n" + std::string(kSmallConfig));
    succeed(shell, R"(cp "$SOURCE"/tests/roster/workbooks/register.{xlsx,ods} . &&
        for kind in txt csv xlsx ods; do
            mazebook a.yaml --set class.file=register.$kind -o $kind/ && diff -r txt $kind || exit
        done)");
}

}  // namespace mazebook

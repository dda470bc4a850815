// Runs that could lose the user's work, or never end.
#include <nlohmann/json.hpp>

#include <csignal>

#include "shell/checks.h"

namespace mazebook {
namespace {

// Each maze takes seconds, and there are many.
constexpr const char* kEndless =
    "seed: 7\npaper: 200x200in\nsections: [{size: 1000x1000, algorithm: aldous-broder, count: 200}]\n";
constexpr const char* kLongToWrite = "seed: 7\nsections: [{count: 20000, size: 20x20}]\n";

bool has_draft(const Shell& shell) {
    return std::ranges::any_of(shell.files(),
                               [](const std::string& name) { return name.ends_with(".part"); });
}

}  // namespace

TEST_CASE("an output never replaces a config or a list that is no part of the run") {
    Shell shell;
    shell.write("week2.yaml", kSmallConfig);
    for (const std::string name : {"week1.yaml", "week1.YML", "class.csv", "names.txt"}) {
        shell.write(name, kSmallConfig);
        check_stops(shell, "mazebook --manifest " + name + " week2.yaml", 2, "mazebook did not write it");
        CHECK(shell.read(name) == kSmallConfig);
    }
    check_stops(shell, "mazebook week2.yaml -o names.txt", 2, "mazebook did not write it");
    succeed(shell, "ln -s week1.yaml link.json");
    check_stops(shell, "mazebook week2.yaml --manifest link.json", 2, "mazebook did not write it");

    // An empty file, and then mazebook's own output of either kind.
    succeed(shell,
            "touch out.txt && mazebook week2.yaml --manifest out.txt && mazebook week2.yaml -o out.txt && "
            "mazebook week2.yaml --manifest out.txt");
    CHECK(nlohmann::json::parse(shell.read("out.txt"))["seed"] == "7");
}

TEST_CASE("the files of books and pupils have names that Windows can hold too") {
    Shell shell;
    shell.write("a.yaml",
                "seed: 7\nanswers: none\nsections: [{size: 5}]\nbooks: [{name: CON}, {name: aux.1}]\n"
                "class: {pupils: ['a:b', 'Who?']}\n");
    succeed(shell, "mazebook a.yaml && mazebook a.yaml --book CON --pupil a:b");
    CHECK(shell.files() == Names{"CON_-a_b.pdf", "CON_.pdf", "a.yaml", "aux_.1.pdf"});
    shell.write("a.yaml", "sections: [{size: 5}]\nbooks: [{name: CON}, {name: con_}]\n");
    check_stops(shell, "mazebook a.yaml", 2, "two books are named");
}

TEST_CASE("an answer key that is left from an earlier build is named") {
    Shell shell;
    shell.write("a.yaml", "class: {pupils: 2}\nsections: [{size: 5}]\n");
    const auto [output, key] = GENERATE(
        table<std::string, std::string>({{"a.pdf", "a-answers.pdf"}, {"a.svg", "a-answers-001.svg"}}));
    for (int build = 0; build < 2; ++build) CHECK(shell.run("mazebook a.yaml -o " + output).err.empty());
    for (const char* answers : {"none", "back"}) {
        const Outcome outcome = shell.run("mazebook a.yaml -o " + output + " --set answers=" + answers);
        CHECK(outcome.status == 0);
        CHECK_HOLDS(outcome.err, "warning: \"" + key + "\" is not this book's answer key");
    }
}

TEST_CASE("the next run clears the drafts of a killed one, and leaves those of a live one") {
    Shell shell;
    shell.write("a.yaml", kSmallConfig);
    shell.write("long.yaml", kLongToWrite);
    Job job = shell.start("exec mazebook long.yaml");
    REQUIRE(eventually([&] { return has_draft(shell); }));
    succeed(shell, "mazebook a.yaml");
    CHECK(has_draft(shell));
    job.stop(SIGKILL);
    CHECK(has_draft(shell));
    succeed(shell, "touch -d '2 days ago' .mazebook-0123abcd-1-0123abcd-0.part && mazebook a.yaml");
    CHECK(shell.files() == Names{"a.pdf", "a.yaml", "long.yaml"});
}

TEST_CASE("standard output gets the file alone") {
    Shell shell;
    shell.write("a.yaml", kSmallConfig);
    succeed(shell, "mazebook a.yaml --manifest a.json");
    const Outcome piped = shell.run("mazebook a.yaml -o /dev/stdout | cat");
    CHECK(piped.out == shell.read("a.pdf"));
    CHECK_HOLDS(piped.err, "Wrote");
    CHECK(succeed(shell, "mazebook a.yaml --manifest /dev/stdout") == shell.read("a.json"));
    succeed(shell, "echo older > log && mazebook a.yaml --manifest /dev/stdout >> log");
    CHECK(shell.read("log") == "older\n" + shell.read("a.json"));
    check_stops(shell, "mazebook a.yaml -o /dev/stdout --set answers=separate", 2, "a second file");
    CHECK(shell.run("mazebook a.yaml -o /dev/stdout --json").status == 2);
}

TEST_CASE("a maze that fits no page is refused before it is sampled") {
    const std::string keys = GENERATE("size: 2x100000, algorithm: wilson, level: 5",
                                      "size: 1000x1000, algorithm: aldous-broder, level: 5",
                                      "size: 900x900, algorithm: aldous-broder, trail: {count_by: 2}");
    Shell shell;
    shell.write("a.yaml", "sections: [{" + keys + "}]\n");
    // Sampling takes minutes of processor time, so this is no race.
    check_stops(shell, "ulimit -t 15 -v 2000000; mazebook a.yaml", 2, "under 1 mm");
}

TEST_CASE("Ctrl-C ends a run that is deep in one maze, or waiting on a pipe") {
    Shell shell;
    shell.write("a.yaml", kEndless);
    succeed(shell, "mkfifo pipe");
    for (const std::string operands : {"a.yaml --manifest m.json",
                                       "a.yaml --manifest m.json --set sections.1.size=2x1400 --set "
                                       "sections.1.count=20000 --set sections.1.algorithm=wilson"}) {
        Job job = shell.start("ulimit -t 30; exec mazebook " + operands);
        REQUIRE(eventually([&] { return has_draft(shell); }));
        const Outcome outcome = job.stop(SIGINT);
        CHECK(outcome.status == 1);
        CHECK_HOLDS(outcome.err, "stopped");
        CHECK(shell.files() == Names{"a.yaml", "pipe"});
    }
    // The writer holds the pipe open and sends nothing, so the read goes on for ever.
    Job reader = shell.start("exec mazebook pipe");
    const Job writer = shell.start("exec 3> pipe; echo open; exec sleep 600");
    REQUIRE(eventually([&] { return !writer.out().empty(); }));
    CHECK(reader.stop(SIGINT).status == 1);
}

TEST_CASE("a book of ten million pages is refused in bounded memory") {
    Shell shell;
    shell.write("a.yaml", "class: {pupils: 5000}\nsections: [{size: 3}]\nfront_pages:\n");
    check_stops(shell, "yes '  - belongs-to' | head -n 2000 >> a.yaml; ulimit -v 2000000; mazebook a.yaml", 2,
                "over the limit of");
}

TEST_CASE("a series past the limit of a run is refused at once") {
    Shell shell;
    shell.write("a.yaml", "sections: [{count: 100000, size: 6}]\nbooks:\n");
    check_stops(shell,
                "for n in {1..300}; do echo \"  - name: b$n\"; done >> a.yaml; ulimit -v 2000000 -t 20; "
                "mazebook a.yaml",
                2, "the run over the limit");
}

TEST_CASE("forty books of 100,000 mazes are checked in bounded memory", "[.full]") {
    Shell shell;
    shell.write(
        "a.yaml",
        "answers: none\ntemplate: minimal\nsections: [{count: 100000, size: 8, per_page: 12}]\nbooks:\n");
    CHECK(succeed(shell,
                  "for n in {1..40}; do echo \"  - name: b$n\"; done >> a.yaml; ulimit -v 1000000; mazebook "
                  "check a.yaml | grep -c '100,000 mazes'") == "40\n");
}

TEST_CASE("some pages of a book do not replace the whole") {
    Shell shell;
    shell.write("a.yaml", "seed: 7\nclass: {pupils: [Al, Bo]}\nsections: [{count: 3, size: 5}]\n");
    succeed(shell, "mazebook a.yaml && mazebook a.yaml --pupil Al && mkdir whole && cp *.pdf whole");
    succeed(shell,
            "mazebook a.yaml --pages 1 && mazebook a.yaml --pages '2, 4-5' -o . && "
            "mazebook a.yaml --pupil Al --pages 3 && for f in whole/*; do cmp $f ${f#whole/} || exit; done");
    CHECK(succeed(shell, "LC_ALL=C ls *pages*") ==
          "a-Al-pages-3.pdf\na-pages-1-answers.pdf\na-pages-1.pdf\na-pages-2_4-5.pdf\n");
}

TEST_CASE("a series does not replace the books of another config") {
    Shell shell;
    const std::string series = "books: {count: 2, name: Week $number}\nsections: [{size: 5}]\n";
    for (const char* name : {"oak.yaml", "elm.yaml", "ash tree.yaml"}) shell.write(name, series);
    shell.write("Week 2.yaml", kSmallConfig);
    succeed(shell, "mazebook oak.yaml");
    CHECK(shell.run("mazebook ./oak.yaml").err.empty());
    const std::string oaks = shell.read("Week 1.pdf") + shell.read("Week 2.pdf");
    check_stops(shell, "mazebook elm.yaml", 2, "\"Week 1.pdf\" and 1 more file came from another config");
    check_stops(shell, "mazebook check elm.yaml", 2, "-o elm/");
    check_stops(shell, "mazebook 'ash tree.yaml' --seed 1 --book 'Week 2'", 2, "-o \"ash tree/\"");
    check_stops(shell, "mazebook 'Week 2.yaml'", 2, "came from another config");
    CHECK(shell.read("Week 1.pdf") + shell.read("Week 2.pdf") == oaks);
    succeed(shell, "mazebook elm.yaml -o elm/ && qpdf --check 'elm/Week 1.pdf'");

    // A file that is named is replaced, and so is one that does not say where it came from.
    succeed(shell, "mazebook 'Week 2.yaml' -o 'Week 2.pdf'");
    const Outcome outcome = shell.run("mazebook oak.yaml");
    CHECK(outcome.status == 0);
    CHECK_HOLDS(outcome.err,
                "warning: this replaces \"Week 2.pdf\", which may not have come from this config");
    CHECK(shell.run("mazebook oak.yaml").err.empty());
}

TEST_CASE("a series does not replace another class's, from a config of the same name") {
    Shell shell;
    const auto term = [](const std::string& pupils) {
        return "class: {pupils: [" + pupils +
               "]}\nbooks: {count: 2, name: Week $number}\nsections: [{size: 5}]\n";
    };
    succeed(shell, "mkdir oak elm");
    shell.write("oak/term.yaml", term("Amina, Ben"));
    shell.write("elm/term.yaml", term("Mai, Dev"));
    succeed(shell, "mazebook oak/term.yaml");
    const std::string oaks = shell.read("Week 1.pdf");
    check_stops(shell, "mazebook elm/term.yaml", 2, "came from another class");
    CHECK(shell.read("Week 1.pdf") == oaks);

    shell.write("oak/term.yaml", term("Ben, Bella"));
    succeed(shell, "mazebook oak/term.yaml && mazebook oak/term.yaml -o oak/");
    // Beside its own books, a config can only be the one that made them.
    shell.write("oak/term.yaml", term("Tom, Ada"));
    succeed(shell, "mazebook oak/term.yaml -o oak/");
}

TEST_CASE("a paperback with no seed keeps that of its interior, and its old cover is named") {
    Shell shell;
    const std::string paperback =
        "print: kdp\npaper: 6x9in\ncover: {blurb: Mazes.}\nanswers: none\nsections: [{count: 24, size: 5}]\n";
    shell.write("a.yaml", paperback);
    const auto seed_of = [&](const std::string& words) {
        return nlohmann::json::parse(succeed(shell, "mazebook --json " + words))["seed"].get<std::string>();
    };
    const std::string seed = seed_of("a.yaml");
    const std::string first = shell.read("a.pdf");
    CHECK_HOLDS(succeed(shell, "mazebook a.yaml"), "Seed    " + seed + " (kept from a.pdf");
    CHECK(shell.read("a.pdf") == first);
    CHECK_FALSE(
        holds(succeed(shell, "qpdf --check a.pdf && pdfinfo -meta a.pdf && pdfinfo -custom a.pdf"), seed));

    CHECK(seed_of("a.yaml -o b.pdf --seed 'Łódź %1'") == "Łódź %1");
    CHECK(seed_of("a.yaml -o b.pdf") == "Łódź %1");
    shell.write("c.yaml", paperback + "books: {count: 1}\n");
    const std::string of_series = seed_of("c.yaml");
    CHECK(succeed(shell, "mazebook check c.yaml --set books.count=2 | grep -c '" + of_series + " (kept'") ==
          "2\n");
    shell.write("old.pdf", "%PDF-1.5\n");
    CHECK_HOLDS(shell.run("mazebook check a.yaml -o old.pdf").err, "\"old.pdf\" does not hold its seed");

    for (const char* change : {"--set cover=false --set sections.1.count=60", "--set print=two-sided"}) {
        CHECK_HOLDS(shell.run(std::string("mazebook check a.yaml ") + change).err,
                    "warning: \"a-cover.pdf\" is not this book's cover");
    }
    CHECK_FALSE(holds(shell.run("mazebook check a.yaml").err, "cover"));
}

TEST_CASE("a file for one pupil never names their group") {
    Shell shell;
    shell.write("a.yaml",
                "seed: 7\nclass: {pupils: [Amina, Ben Li, Ben Li], groups: {Otters: [1, 2], Herons: 3}}\n"
                "sections: [{size: 5}]\n");
    const std::string everything =
        "for f in *.pdf; do echo $f; pdftotext \"$f\" -; pdfinfo \"$f\"; qpdf --json --json-key=outlines "
        "\"$f\"; done";
    succeed(shell, "mazebook a.yaml --set answers=back");
    CHECK_HOLDS(succeed(shell, everything + " | grep title; rm a.pdf"), "Otters");
    succeed(shell,
            "mazebook a.yaml --pupil Amina --set answers=back && mazebook a.yaml --pupil 3 && "
            "mazebook a.yaml --pupil 'Ben Li' --set class.same_mazes=true --set answers=back");
    CHECK(shell.files() ==
          Names{"a-Amina.pdf", "a-Ben Li-3-answers.pdf", "a-Ben Li-3.pdf", "a-Ben Li.pdf", "a.yaml"});
    const std::string said = succeed(shell, everything);
    CHECK_HOLDS(said, "Answers");
    CHECK_FALSE(holds(said, "Otters"));
    CHECK_FALSE(holds(said, "Herons"));
    CHECK_HOLDS(succeed(shell, "pdftotext 'a-Ben Li-3.pdf' -"), "Packet 3");
}

}  // namespace mazebook

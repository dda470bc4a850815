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
    succeed(shell, "touch -d '2 days ago' .mazebook-0123abcd-0.part && mazebook a.yaml");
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

}  // namespace mazebook

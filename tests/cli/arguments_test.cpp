#include "cli/arguments.h"

#include "config/describe.h"
#include "shell/checks.h"

namespace mazebook {

TEST_CASE("flags fill the request, wherever they stand", "[short]") {
    const Invocation parsed =
        parse_arguments({"-q", "a.yaml", "--set", "paper=a5", "--seed", "-5", "b.yaml", "-o=out/",
                         "--set=title=A=B", "--jobs", "3", "--pupil", "Zoë", "--", "-c.yaml"});
    CHECK(parsed.command->verb == Verb::build);
    CHECK(parsed.operands == Names{"a.yaml", "b.yaml", "-c.yaml"});
    CHECK(parsed.request.settings == Names{"paper=a5", "seed=-5", "title=A=B"});
    CHECK(parsed.request.output == "out/");
    CHECK(parsed.jobs == 3);
    CHECK(parsed.request.pupil == "Zoë");
    CHECK(parsed.request.write);
    CHECK(parsed.quiet);
    CHECK_FALSE(parse_arguments({"check", "a.yaml"}).request.write);
}

TEST_CASE("a slip on the command line is refused with what to type") {
    Shell shell;
    shell.write("a.yaml", kSmallConfig);
    const std::vector<std::pair<std::string, std::string>> slips{
        {"biuld a.yaml", "Did you mean \"build\"?"},
        {"a", "Did you mean \"a.yaml\"?"},
        {"a.yaml --sede 4", "Did you mean \"--seed\"?"},
        {"a.yaml --out x.pdf", "Did you mean \"--output\"?"},
        {"a.yaml -output x.pdf", "Did you mean \"--output\"?"},
        {"a.yaml -x", "there is no flag \"-x\""},
        {"a.yaml --paper=a5", "--set paper=a5"},
        {"a.yaml –o x.pdf", "long dash"},
        {"a.yaml -o --quiet", "--output needs a value"},
        {"a.yaml -o -q", "--output needs a value"},
        {"a.yaml -o", "--output needs a value"},
        {"a.yaml -o ''", "--output needs a value"},
        {"a.yaml --seed=", "--seed needs a value"},
        {"a.yaml --quiet=yes", "--quiet takes no value"},
        {"a.yaml -o x.pdf -o y.pdf", "given twice"},
        {"a.yaml --jobs -1", "from 1 up"},
        {"a.yaml --jobs 0", "from 1 up"},
        {"a.yaml --jobs 2x", "from 1 up"},
        {"a.yaml --jobs 99999999999", "from 1 up"},
        {"a.yaml --set paper=a9", "a9"},
        {"a.yaml --set paper", "paper"},
        {"build", "needs a config"},
        {"build ''", "empty name"},
        {"-q", "needs a config"},
        {"missing.yaml", "does not exist"},
        {"list", "strategies"},
        {"list shpes", "Did you mean \"shapes\"?"},
        {"list shapes icons", "too many"},
        {"schema x", "too many"},
        {"init -o b.yaml", "init does not take --output"},
        {"", "Example:"},
    };
    for (const auto& [words, reason] : slips) check_stops(shell, "mazebook " + words, 2, reason);
}

TEST_CASE("help opens with an example, and each command has its own") {
    Shell shell;
    const std::string general = succeed(shell, "mazebook --help");
    CHECK(general.starts_with("Example:\n  mazebook "));
    CHECK(succeed(shell, "mazebook help") == general);
    for (const Flag& flag : kFlags) CHECK_HOLDS(general, "--" + std::string(flag.name));
    for (const Command& command : kCommands) {
        const std::string name(command.name);
        const std::string own = succeed(shell, "mazebook " + name + " -h");
        CHECK(own.starts_with("Example:\n  mazebook " + name));
        CHECK(succeed(shell, "mazebook help " + name) == own);
        CHECK(succeed(shell, "mazebook help " + name + " | grep -cE '.{81}' || true") == "0\n");
    }
    CHECK(succeed(shell, "mazebook --version | tr -d 0-9") == "mazebook ..\n");
    CHECK(shell.files().empty());
}

TEST_CASE("list gives a line for each choice, the name first") {
    Shell shell;
    CHECK(succeed(shell, "mazebook list grids | cut -d' ' -f1") ==
          "square\nhex\ntriangle\ncircle\norganic\noctagon\npentagon\n");
    for (const char* topic : {"strategies", "algorithms", "grids", "shapes", "icons", "themes", "templates",
                              "papers", "languages"}) {
        const std::string text = succeed(shell, std::string("mazebook list ") + topic);
        CHECK(std::ranges::count(text, '\n') == std::ssize(*catalogue(topic)));
    }
}

}  // namespace mazebook

#include "cli/commands.h"
#include "config/describe.h"
#include "shell/checks.h"

namespace mazebook {
namespace {

// What bash offers after these words, a line each.
std::string completions(Shell& shell, const std::string& words) {
    return succeed(shell,
                   R"(source "$SOURCE/src/packaging/completion.bash"; COMP_WORDS=(mazebook )" + words + R"sh()
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _mazebook mazebook "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf '%s\n' "${COMPREPLY[@]}")sh");
}

}  // namespace

TEST_CASE("the man page and the manual name every command, flag and topic") {
    const std::string page = GENERATE("/src/packaging/mazebook.1.in", "/docs/command-line.md");
    INFO(page);
    std::string text = text_of(MAZEBOOK_SOURCE_DIR + page);
    std::erase(text, '\\');
    for (const Command& command : kCommands) CHECK_HOLDS(text, " " + std::string(command.name));
    for (const Flag& flag : kFlags) CHECK_HOLDS(text, "--" + std::string(flag.name));
    for (const std::string& topic : catalogue_topics()) CHECK_HOLDS(text, topic);
}

TEST_CASE("bash completes every command, flag and topic, and configs") {
    Shell shell;
    std::string commands;
    std::string flags;
    std::string topics;
    for (const Command& command : kCommands) commands += std::string(command.name) + "\n";
    for (const Flag& flag : kFlags) flags += "--" + std::string(flag.name) + "\n";
    for (const std::string& topic : catalogue_topics()) topics += topic + "\n";
    CHECK(completions(shell, "''") == commands);
    CHECK(completions(shell, "build --") == flags);
    CHECK(completions(shell, "list ''") == topics);

    shell.write("my mazes.yaml", "");
    shell.write("my mazes.pdf", "");
    CHECK(completions(shell, "check my") == "my mazes.yaml\n");
    CHECK(completions(shell, "a.yaml -o 'my mazes.p'") == "my mazes.pdf\n");
}

}  // namespace mazebook

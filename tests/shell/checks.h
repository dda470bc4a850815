// Assertions on what a command did.
#pragma once

#include <string>
#include <vector>

#include "shell/shell.h"
#include "support/catch.h"

namespace mazebook {

using Names = std::vector<std::string>;

inline constexpr std::string_view kSmallConfig = "seed: 7\nsections:\n  - {count: 2, size: 6x8}\n";

// Catch2 names its matcher for this differently in each generation.
inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

#define CHECK_SAYS(text, part)                           \
    do {                                                 \
        const std::string whole_text = (text);           \
        INFO(whole_text << "\nshould hold: " << (part)); \
        CHECK(has(whole_text, part));                    \
    } while (false)

// Runs a command that has to succeed, and returns its standard output.
inline std::string succeed(Shell& shell, const std::string& command) {
    const Outcome outcome = shell.run(command);
    INFO(command << "\n" << outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

// Runs a command that has to end with this status, say why, and leave the folder's names as they were.
inline void check_stops(Shell& shell, const std::string& command, int status, std::string_view reason) {
    const Names before = shell.files();
    const Outcome outcome = shell.run(command);
    INFO(command);
    CHECK_SAYS(outcome.err, reason);
    CHECK(outcome.status == status);
    CHECK(outcome.out.empty());
    CHECK(shell.files() == before);
}

}  // namespace mazebook

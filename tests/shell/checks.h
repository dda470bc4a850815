// Assertions on what a command did.
#pragma once

#include <string>
#include <vector>

#include "shell/shell.h"
#include "support/checks.h"

namespace mazebook {

using Names = std::vector<std::string>;

inline constexpr std::string_view kSmallConfig = "seed: 7\nsections:\n  - {count: 2, size: 6x8}\n";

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
    CHECK_HOLDS(outcome.err, reason);
    CHECK(outcome.status == status);
    CHECK(outcome.out.empty());
    CHECK(shell.files() == before);
}

}  // namespace mazebook

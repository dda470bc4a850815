// Sorts a command line's words into flags and operands, through Boost.Program_options.
#pragma once

#include <string>
#include <vector>

#include "cli/commands.h"

namespace mazebook {

struct GivenFlag {
    const Flag* flag = nullptr;
    std::string value;  // never empty where the flag takes one
};

struct SplitWords {
    std::vector<GivenFlag> flags;  // in the order typed
    std::vector<std::string> operands;
};

// Throws a Refusal for a flag that does not exist or lacks its value.
SplitWords split_words(const std::vector<std::string>& words);

}  // namespace mazebook

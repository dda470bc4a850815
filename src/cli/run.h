// The whole program: carries out a command line and prints what came of it.
#pragma once

#include <string>
#include <vector>

namespace mazebook {

enum class ExitStatus : unsigned char { done = 0, failed = 1, refused = 2 };

// `words` leaves out the program's name.
ExitStatus run(const std::vector<std::string>& words);

}  // namespace mazebook

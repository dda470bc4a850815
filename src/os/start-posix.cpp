#include "os/start.h"

namespace mazebook {

std::vector<std::string> start_program(int count, char** words) { return {words + 1, words + count}; }

bool has_own_window() { return false; }

}  // namespace mazebook

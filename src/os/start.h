// What a program must do on this system before anything else.
#pragma once

#include <string>
#include <vector>

namespace mazebook {

// Gives the words of the command line in UTF-8, without the program's name.
std::vector<std::string> start_program(int count, char** words);

// By a double click or the Start menu: in a window of its own, which closes when the program ends.
bool has_own_window();

}  // namespace mazebook

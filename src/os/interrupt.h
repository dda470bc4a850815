// Turns Ctrl-C into a request to stop, and ends a program that does not.
#pragma once

#include <string>

#include "base/stop.h"

namespace mazebook {

// From now on Ctrl-C, and the system's other requests to end, only trip the token; and a file that outgrows
// its quota is an ordinary failure to write.
//
// A library may be deep in work that cannot check the token. So if the program still runs half a second
// later, its temporary paths are removed, `last_words` go to standard error, and it exits with status 1. Call
// it once.
StopToken stop_on_interrupt(std::string last_words);

}  // namespace mazebook

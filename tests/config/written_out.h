// A book as text, so that two can be compared and a difference read.
#pragma once

#include <string>

#include "plan/spec.h"

namespace mazebook {

// Everything but the places, the config's name and the folders of files.
std::string written_out(const BookSpec& book);

}  // namespace mazebook

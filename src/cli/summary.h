// The few lines that end a build: what was made, and how to print it.
#pragma once

#include <string>

#include "app/build.h"

namespace mazebook {

std::string summarise(const BuildRequest& request, const std::vector<BookSummary>& books);

}  // namespace mazebook

// The few lines that end a build: what was made, and how to print it.
#pragma once

#include <string>

#include "app/build.h"
#include "app/edition.h"

namespace mazebook {

// Once its mazes are chosen.
BookSummary summary_of(const Edition& edition);

std::string summarise(const BuildRequest& request, const std::vector<BookSummary>& books);

}  // namespace mazebook

// --book: one book of a series, as it is in the whole series.
#pragma once

#include <string>
#include <vector>

#include "app/build.h"
#include "app/edition.h"

namespace mazebook {

// Without --book, every book is.
bool is_chosen(const BookSpec& book, const BuildRequest& request);
// `names` are those of every book, empty for one that is in no series.
Fault no_such_book(const BuildRequest& request, std::vector<std::string> names);
// Drops all but the chosen book and those before it in its series, whose mazes it must not repeat.
std::vector<Edition> up_to_chosen_book(std::vector<Edition> editions, const BuildRequest& request,
                                       Faults& faults);

}  // namespace mazebook

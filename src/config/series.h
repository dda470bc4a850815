// Reads a config's `books`: each entry laid over the keys at the top.
#pragma once

#include <vector>

#include "config/book.h"

namespace mazebook {

// `config` has the key `books`.
std::vector<BookSpec> read_series(Node config, BookReader& reader, Reading& reading);
// Throws a Refusal if repeating `defaults` for each section, and the config for each book, would be too much.
void require_modest_repeats(const Node& config);

}  // namespace mazebook

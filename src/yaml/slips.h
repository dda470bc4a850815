// Explains text that is not YAML. The parser stops at one fault, often a line late and in its own terms.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/fault.h"
#include "yaml/source_map.h"

namespace mazebook {

// Every line with one of the usual slips. Only for text that failed to parse: some are legal elsewhere.
std::vector<Fault> find_slips(const SourceMap& source);
// The parser's own complaint, reworded.
Fault syntax_fault(const SourceMap& source, std::size_t offset, std::string_view complaint);
// For "count:8" or "count = 8" where a key and its value should be.
std::optional<Fault> missing_space(std::string_view text, const Place& place);
Fault unclosed_quote(const Place& place);
Fault given_twice(std::string_view key, const Place& place, int first_line);
// For text that opens with a character that means something to YAML.
Fault needs_quotes(const Place& place, char opener);
// The offset of the quote that closes the one that `text` opens with.
std::optional<std::size_t> closing_quote(std::string_view text);

}  // namespace mazebook

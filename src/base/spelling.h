// Text as people type it: which differences count, and which characters can never be printed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazebook {

// What is left to compare of a key or a choice: "Per Page", "per-page" and "per_page" give the same, and so
// do "color" and "colour".
std::string squashed(std::string_view word);
// Without spaces of any kind at either end.
std::string_view trimmed(std::string_view text);
// Trimmed, with one plain space for each run of spaces and line breaks.
std::string single_spaced(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
// In quotes for a message, and cut short if it is long.
std::string in_quotes(std::string_view text);

// Without a byte order mark, and with every line ending in "\n" alone.
std::string with_plain_line_ends(std::string_view text);
// The offset of the first byte that is not UTF-8, or of a control character or non-character, which would
// end a PDF early. Tabs and "\n" pass.
std::optional<std::size_t> first_unprintable(std::string_view text);
// With a space for each of those.
std::string made_printable(std::string_view text);
// "a PDF", "a workbook or a Word document"... if the bytes open like one.
std::optional<std::string> foreign_format(std::string_view bytes);

}  // namespace mazebook

// Small helpers for UTF-8 text and for the wording of messages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazebook {

// Bytes that are not UTF-8 become U+FFFD.
std::u32string code_points(std::string_view text);
std::string utf8(std::u32string_view text);
std::string nfc(std::string_view text);
// For comparing names: composed and case-folded.
std::string folded(std::string_view text);
bool is_blank(std::string_view text);
// Of one script, and both capitals, both small letters, both digits, and so on.
bool are_kindred(char32_t a, char32_t b);
int terminal_width(std::u32string_view text);

// "a, b and c"
std::string listed(const std::vector<std::string>& items, std::string_view last_joiner = "and");
// The parts that are not empty, with the separator between them.
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
// "1,000,000"
std::string with_commas(std::int64_t number);
// "1 maze", "1,200 mazes"
std::string counted(std::int64_t number, std::string_view noun);
// A length in points as "4.2 mm".
std::string in_millimetres(double points);

using Placeholders = std::vector<std::pair<std::string_view, std::string>>;
// Replaces each "$word" that has a value. Any other "$" is the user's own, and values are not searched again.
std::string substituted(std::string_view text, const Placeholders& values);
bool mentions(std::string_view text, std::string_view placeholder);

}  // namespace mazebook

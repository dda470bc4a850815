// Spelling help for keys, choices, commands and names.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazebook {

// The choice that the word is most likely a slip for, if any is close.
std::optional<std::string> nearest_choice(std::string_view word, const std::vector<std::string>& choices);
// `Did you mean "newest"? ` with its trailing space, or nothing.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& choices);

}  // namespace mazebook

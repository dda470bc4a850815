// `mazebook init`: a starter config, on the paper of the user's region.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mazebook {

// "letter" for "en_US.UTF-8", "a4" for "en_GB" or "C".
std::string_view paper_of_locale(std::string_view locale);

// An empty path, or a folder, gets "mazes.yaml". Returns what to tell the user. Throws a Refusal if the file
// exists, and a Failure if it cannot be written.
std::string write_starter(std::filesystem::path file);

}  // namespace mazebook

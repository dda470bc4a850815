// Paths are UTF-8 in configs, flags and messages, whatever the system's own encoding is.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace mazebook {

inline std::filesystem::path path_of(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

// On Windows, \\server\share\..., where many schools keep Documents. MinGW's std::filesystem takes it for a
// path on the current drive, so the two calls below stand in for absolute() and weakly_canonical().
bool is_network_path(const std::filesystem::path& path);
std::filesystem::path absolute_path(const std::filesystem::path& path);
// Absolute, with links followed. The file need not exist.
std::filesystem::path resolved_path(const std::filesystem::path& path, std::error_code& error);

// Each character that Windows forbids in a file's name becomes "_".
std::string without_forbidden_characters(std::string_view name);
// The same, and so does a dot or a space at the end, which Windows would drop; and the name of a
// device, such as CON or com1.pdf, gains one: CON_, com1_.pdf.
std::string portable_file_name(std::string_view name);

}  // namespace mazebook

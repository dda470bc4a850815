#include "base/paths.h"

#include <algorithm>
#include <vector>

#include "base/pattern.h"
#include "base/text.h"

namespace mazebook {

bool is_network_path(const std::filesystem::path& path) {
    const auto is_separator = [](auto character) { return character == '/' || character == '\\'; };
    const auto& text = path.native();
    return std::filesystem::path::preferred_separator == '\\' && text.size() > 2 && is_separator(text[0]) &&
           is_separator(text[1]);
}

std::filesystem::path absolute_path(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = is_network_path(path) ? path : std::filesystem::absolute(path, error);
    return error ? path : whole;
}

std::filesystem::path resolved_path(const std::filesystem::path& path, std::error_code& error) {
    const std::filesystem::path whole = absolute_path(path);
    if (!is_network_path(whole)) return std::filesystem::weakly_canonical(whole, error);
    error.clear();
    return path_of(R"(\\)" + path_text(whole.lexically_normal().relative_path()));
}

std::string without_forbidden_characters(std::string_view name) {
    std::u32string characters = code_points(name);
    std::ranges::replace_if(
        characters,
        [](char32_t c) {
            return c < U' ' || std::u32string_view(UR"(/\:*?"<>|)").find(c) != std::u32string_view::npos;
        },
        U'_');
    return utf8(characters);
}

std::string portable_file_name(std::string_view name) {
    std::string safe = without_forbidden_characters(name);
    if (safe.ends_with('.') || safe.ends_with(' ')) safe.back() = '_';
    static const Pattern device(R"(^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³]) *(?:\.|$))");
    if (const std::vector<std::string_view> found = device.groups(safe); !found.empty())
        safe.insert(found[1].size(), "_");
    return safe;
}

}  // namespace mazebook

#include "base/spelling.h"

#include <glib.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"

namespace mazebook {
namespace {

constexpr char32_t kZeroWidthSpace = 0x200b;
constexpr char32_t kByteOrderMark = 0xfeff;

bool is_space(char32_t c) { return g_unichar_isspace(c) != 0 || c == kZeroWidthSpace || c == kByteOrderMark; }

bool is_unprintable(char32_t c) {
    const bool control = g_unichar_iscntrl(c) != 0 && c != U'\t' && c != U'\n';
    return control || (c & 0xfffeU) == 0xfffeU || (c >= 0xfdd0 && c <= 0xfdef);
}

struct Character {
    char32_t point = 0;  // NUL for a byte that is not UTF-8
    std::size_t bytes = 1;
};

Character first_character(std::string_view text) {
    const gunichar point = g_utf8_get_char_validated(text.data(), static_cast<gssize>(text.size()));
    if (g_unichar_validate(point) == 0) return {};
    return {point, static_cast<std::size_t>(g_unichar_to_utf8(point, nullptr))};
}

}  // namespace

std::string squashed(std::string_view word) {
    std::string text;
    while (!word.empty()) {
        const auto [c, bytes] = first_character(word);
        word.remove_prefix(bytes);
        if (is_space(c) || c == U'_' || g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION) continue;
        std::array<char, 6> lower{};
        text.append(lower.data(), g_unichar_to_utf8(g_unichar_tolower(c), lower.data()));
    }
    if (text.ends_with("color")) text.insert(text.size() - 1, "u");
    return text == "center" ? "centre" : text;
}

std::string_view trimmed(std::string_view text) {
    std::size_t first = text.size();
    std::size_t end = text.size();
    for (std::size_t at = 0; at < text.size();) {
        const Character character = first_character(text.substr(at));
        if (!is_space(character.point)) {
            first = std::min(first, at);
            end = at + character.bytes;
        }
        at += character.bytes;
    }
    return text.substr(first, end - first);
}

std::string single_spaced(std::string_view text) {
    std::string spaced;
    for (text = trimmed(text); !text.empty();) {
        const Character character = first_character(text);
        if (g_unichar_isspace(character.point) == 0) {
            spaced += text.substr(0, character.bytes);
        } else if (!spaced.ends_with(' ')) {
            spaced += ' ';
        }
        text.remove_prefix(character.bytes);
    }
    return spaced;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t kMostShown = 60;
    const std::u32string points = code_points(single_spaced(made_printable(text.substr(0, 8 * kMostShown))));
    return '"' + utf8(points.substr(0, kMostShown)) + (points.size() > kMostShown ? "...\"" : "\"");
}

std::string with_plain_line_ends(std::string_view text) {
    constexpr std::string_view kMark = "\uFEFF";
    while (text.starts_with(kMark)) text.remove_prefix(kMark.size());
    std::string plain;
    plain.reserve(text.size());
    char last = 0;
    for (const char c : text) {
        if (c != '\n' || last != '\r') plain += c == '\r' ? '\n' : c;
        last = c;
    }
    return plain;
}

std::optional<std::size_t> first_unprintable(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const Character character = first_character(text.substr(at));
        if (is_unprintable(character.point)) return at;
        at += character.bytes;
    }
    return std::nullopt;
}

std::string made_printable(std::string_view text) {
    std::string printable;
    while (!text.empty()) {
        const Character character = first_character(text);
        printable += is_unprintable(character.point) ? " " : text.substr(0, character.bytes);
        text.remove_prefix(character.bytes);
    }
    return printable;
}

std::optional<std::string> foreign_format(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kSignatures{{
        {"%PDF-", "a PDF"},
        {"{\\rtf", "rich text (RTF)"},
        {"PK\x03\x04", "a workbook or a Word document"},
        {"\xd0\xcf\x11\xe0", "a workbook or a Word document"},
        {"\x89PNG", "a picture"},
        {"\xff\xd8\xff", "a picture"},
    }};
    for (const auto& [signature, format] : kSignatures) {
        if (bytes.starts_with(signature)) return std::string(format);
    }
    return std::nullopt;
}

}  // namespace mazebook

#include "base/text.h"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <memory>

#include "base/fault.h"
#include "base/limits.h"
#include "base/units.h"

namespace mazebook {
namespace {

std::string adopt(gchar* text) {
    const std::unique_ptr<gchar, decltype(&g_free)> owner(text, g_free);
    return text;
}

std::string made_valid(std::string_view text) {
    if (text.empty()) return {};
    return adopt(g_utf8_make_valid(text.data(), static_cast<gssize>(text.size())));
}

}  // namespace

std::u32string code_points(std::string_view text) {
    const std::string valid = made_valid(text);
    std::u32string points;
    for (const char* at = valid.c_str(); *at != 0; at = g_utf8_find_next_char(at, nullptr)) {
        points += static_cast<char32_t>(g_utf8_get_char(at));
    }
    return points;
}

std::string utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t point : text) {
        std::string one(6, '\0');
        one.resize(g_unichar_to_utf8(point, one.data()));
        bytes += one;
    }
    return bytes;
}

std::string nfc(std::string_view text) {
    return adopt(g_utf8_normalize(made_valid(text).c_str(), -1, G_NORMALIZE_NFC));
}

std::string folded(std::string_view text) { return nfc(adopt(g_utf8_casefold(nfc(text).c_str(), -1))); }

bool is_blank(std::string_view text) {
    return std::ranges::all_of(code_points(text), [](char32_t c) { return g_unichar_isspace(c) != 0; });
}

bool are_kindred(char32_t a, char32_t b) {
    return g_unichar_get_script(a) == g_unichar_get_script(b) && g_unichar_type(a) == g_unichar_type(b);
}

int terminal_width(std::u32string_view text) {
    int width = 0;
    for (const char32_t point : text) {
        if (g_unichar_iszerowidth(point) == 0) width += g_unichar_iswide(point) != 0 ? 2 : 1;
    }
    return width;
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joiner) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 == items.size() ? fmt::format(" {} ", last_joiner) : ", ";
        text += items[i];
    }
    return text;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (!text.empty() && !part.empty()) text += separator;
        text += part;
    }
    return text;
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    const int first_digit = number < 0 ? 1 : 0;
    for (int at = static_cast<int>(digits.size()) - 3; at > first_digit; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string in_millimetres(double points) { return fmt::format("{:.1f} mm", points / kMillimetre); }

std::string substituted(std::string_view text, const Placeholders& values) {
    std::string result;
    for (auto dollar = text.find('$'); dollar != std::string_view::npos; dollar = text.find('$')) {
        result += text.substr(0, dollar);
        text.remove_prefix(dollar + 1);
        const auto word = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
        const auto value = std::ranges::find(values, word, &Placeholders::value_type::first);
        if (value == values.end()) {
            result += '$';
        } else {
            result += value->second;
            text.remove_prefix(word.size());
            if (!value->second.empty() && std::ssize(result) > limits::kFilledTextBytes) {
                throw Refusal({},
                              fmt::format("with ${} filled in, a text is over the limit of {} KB", word,
                                          limits::kFilledTextBytes / 1024),
                              fmt::format("Use ${} less often, or shorten what it stands for.", word));
            }
        }
    }
    return result.append(text);
}

bool mentions(std::string_view text, std::string_view placeholder) {
    return substituted(text, {{placeholder, ""}}).size() != text.size();
}

}  // namespace mazebook

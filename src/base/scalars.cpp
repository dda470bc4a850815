#include "base/scalars.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <glib.h>
#include "base/pattern.h"
#include "base/spelling.h"
#include "base/units.h"

namespace mazebook {
namespace {

std::optional<double> points_in(std::string_view unit) {
    static const Pattern units(
        R"(^(?:(mm|millimet(?:re|er)s?)|(cm|centimet(?:re|er)s?)|(in|inch|inches|"|”|″)|(pts?|points?))$)");
    constexpr std::array kPoints{kMillimetre, 10 * kMillimetre, kInch, 1.0};
    const auto groups = units.groups(unit);
    for (std::size_t group = 1; group < groups.size(); ++group) {
        if (!groups[group].empty()) return kPoints.at(group - 1);
    }
    return std::nullopt;
}

std::optional<double> length_from(std::string_view number, std::string_view unit) {
    const auto amount = parse_number(number);
    const auto points = points_in(unit);
    if (!amount || !points) return std::nullopt;
    // To a millionth of a point, so that 1.5cm and 15mm are the very same length.
    constexpr double kSteps = 1e6;
    return std::round(*amount * *points * kSteps) / kSteps;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
    static const Pattern number(R"(^(?:\+|([-−–]))? ?([0-9]{0,30})(?:([.,])([0-9]{1,30}))?$)");
    const auto groups = number.groups(trimmed(text));
    if (groups.empty() || (groups[2].empty() && groups[4].empty())) return std::nullopt;
    const bool has_units = groups[2].find_first_not_of('0') != std::string_view::npos;
    if (groups[3] == "," && groups[4].size() == 3 && has_units) return std::nullopt;

    const std::string plain = '0' + std::string(groups[2]) + '.' + std::string(groups[4]) + '0';
    // libc++ has no from_chars for doubles. This too ignores the locale.
    const double value = g_ascii_strtod(plain.c_str(), nullptr);
    return groups[1].empty() ? value : 0 - value;
}

std::optional<std::int64_t> parse_whole(std::string_view text) {
    static const Pattern in_thousands(R"(^[1-9][0-9]{0,2}(?:[, _][0-9]{3}){1,9}$)");
    static const Pattern separator("[, _]");
    static const Pattern point_in_thousands(R"(\.000$)");
    const std::string typed = single_spaced(text);
    const auto number = parse_number(in_thousands.found_in(typed) ? separator.replaced(typed, "") : typed);
    if (!number || *number != std::floor(*number) || point_in_thousands.found_in(typed)) return std::nullopt;
    // Far past every limit, and still exact.
    constexpr double kHuge = 1e15;
    return static_cast<std::int64_t>(std::clamp(*number, -kHuge, kHuge));
}

std::optional<double> parse_length(std::string_view text) {
    static const Pattern length(R"(^([-+−]?[0-9.,]++)\s*+(\S++)$)");
    if (parse_number(text) == 0.0) return 0.0;
    const auto groups = length.groups(trimmed(text));
    return groups.empty() ? std::nullopt : length_from(groups[1], groups[2]);
}

std::optional<Extent> parse_extent(std::string_view text) {
    static const Pattern extent(
        R"(^([0-9.,]++)\s*+([^\s0-9]{0,12}?)\s*+(?:[x×*]|by)\s*+([0-9.,]++)\s*+(\S++)$)");
    const auto groups = extent.groups(trimmed(text));
    if (groups.empty()) return std::nullopt;
    const auto width = length_from(groups[1], groups[2].empty() ? groups[4] : groups[2]);
    const auto height = length_from(groups[3], groups[4]);
    if (!width || !height) return std::nullopt;
    return Extent{*width, *height};
}

std::optional<std::pair<std::int64_t, std::int64_t>> parse_pair(std::string_view text) {
    static const Pattern pair(R"(^([-0-9,]++)\s*+(?:[x×*]|by)\s*+([-0-9,]++)$)");
    const auto groups = pair.groups(trimmed(text));
    if (groups.empty()) return std::nullopt;
    const auto first = parse_whole(groups[1]);
    const auto second = parse_whole(groups[2]);
    if (!first || !second) return std::nullopt;
    return std::pair{*first, *second};
}

std::optional<double> parse_share(std::string_view text) {
    const auto weight = parse_weight(text);
    if (!weight || (!weight->percent && weight->amount >= 1)) return std::nullopt;
    return weight->percent ? weight->amount / 100 : weight->amount;
}

std::optional<Colour> parse_colour(std::string_view text) {
    static const Pattern hex("^(?:#?([0-9a-f]{6})|#([0-9a-f])([0-9a-f])([0-9a-f]))$");
    const auto groups = hex.groups(trimmed(text));
    if (groups.empty()) return std::nullopt;
    const auto channel = [&](std::size_t index) {
        const std::string digits = groups[1].empty() ? std::string(2, groups[2 + index].front())
                                                     : std::string(groups[1].substr(2 * index, 2));
        return std::stoi(digits, nullptr, 16) / 255.0;
    };
    return Colour{channel(0), channel(1), channel(2)};
}

std::optional<bool> parse_flag(std::string_view text) {
    const std::string word = squashed(text);
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    return std::nullopt;
}

std::optional<Weight> parse_weight(std::string_view text) {
    text = trimmed(text);
    const bool percent = text.ends_with('%');
    const auto amount = parse_number(text.substr(0, text.size() - (percent ? 1 : 0)));
    if (!amount) return std::nullopt;
    return Weight{*amount, percent};
}

std::optional<std::vector<MixPart>> parse_mix(std::string_view text) {
    static const std::string weight = R"((-?[0-9]*+(?:[.,][0-9]++)?+(?<=[0-9])\s*+%?))";
    static const Pattern part(R"(^(?:)" + weight + R"(\s*+(\pL++)|(\pL++)\s*+[:=]?\s*+)" + weight +
                              R"()\s*+(?:[,;+/&]|and\b)?\s*+)");
    constexpr std::size_t kLongestMix = 400;
    text = trimmed(text);
    if (text.empty() || text.size() > kLongestMix) return std::nullopt;
    std::vector<MixPart> parts;
    while (!text.empty()) {
        const auto groups = part.groups(text);
        if (groups.empty()) return std::nullopt;
        const bool weight_first = !groups[2].empty();
        const auto amount = parse_weight(groups[weight_first ? 1 : 4]);
        if (!amount) return std::nullopt;
        parts.push_back({std::string(groups[weight_first ? 2 : 3]), *amount});
        text.remove_prefix(groups[0].size());
    }
    return parts;
}

}  // namespace mazebook

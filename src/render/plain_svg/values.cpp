#include "render/plain_svg/values.h"

#include <glib.h>
#include <pango/pango.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <string>
#include <utility>

namespace mazebook::plain_svg {
namespace {

double single(double number) {
    constexpr double kLargest = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(number, -kLargest, kLargest));
}

std::optional<cairo_matrix_t> one_transform(std::string_view name, const std::vector<double>& given) {
    const std::size_t count = given.size();
    if (count == 0) return std::nullopt;
    const double angle = given[0] * std::numbers::pi / 180;
    if (name == "matrix" && count == 6)
        return cairo_matrix_t{given[0], given[1], given[2], given[3], given[4], given[5]};
    if (name == "translate" && count <= 2)
        return cairo_matrix_t{1, 0, 0, 1, given[0], count == 2 ? given[1] : 0};
    if (name == "scale" && count <= 2) return cairo_matrix_t{given[0], 0, 0, given.back(), 0, 0};
    if (name == "skewX") return cairo_matrix_t{1, 0, std::tan(angle), 1, 0, 0};
    if (name == "skewY") return cairo_matrix_t{1, std::tan(angle), 0, 1, 0, 0};
    if (name != "rotate" || (count != 1 && count != 3)) return std::nullopt;
    cairo_matrix_t turn{1, 0, 0, 1, count == 3 ? given[1] : 0, count == 3 ? given[2] : 0};
    cairo_matrix_rotate(&turn, angle);
    if (count == 3) cairo_matrix_translate(&turn, -given[1], -given[2]);
    return turn;
}

Colour from_hue(double degrees, double saturation, double lightness) {
    const auto channel = [&](double offset) {
        const double sector = std::fmod(offset + std::fmod(degrees, 360) / 30 + 12, 12);
        return lightness - saturation * std::min(lightness, 1 - lightness) *
                               std::clamp(std::min(sector - 3, 9 - sector), -1.0, 1.0);
    };
    return {channel(0), channel(8), channel(4)};
}

// rgb(), rgba(), hsl() or hsla().
std::optional<Ink> ink_by_numbers(std::string_view text) {
    Scanner scanner(text.substr(text.find('(') + 1));
    const bool by_hue = text.starts_with("hsl");
    std::array<double, 4> parts{0, 0, 0, 1};
    for (std::size_t at = 0; at < parts.size(); ++at) {
        scanner.one_of("/");
        const std::optional<double> number = scanner.number();
        if (!number && at < 3) return std::nullopt;
        if (number) parts[at] = *number / (scanner.one_of("%") ? 100 : by_hue || at == 3 ? 1 : 255);
    }
    return Ink{by_hue ? from_hue(parts[0], parts[1], parts[2]) : Colour{parts[0], parts[1], parts[2]},
               parts[3]};
}

}  // namespace

std::string_view stripped(std::string_view text, std::string_view padding) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

void Scanner::skip_separators() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
}

std::optional<double> Scanner::number() {
    skip_separators();
    std::size_t end = 0;
    const auto take = [&](std::string_view characters) {
        const bool there = end < rest_.size() && characters.find(rest_[end]) != std::string_view::npos;
        if (there) ++end;
        return there;
    };
    const auto take_digits = [&] {
        const std::size_t start =
            std::exchange(end, std::min(rest_.find_first_not_of("0123456789", end), rest_.size()));
        return end > start;
    };
    take("+-");
    const bool has_whole = take_digits();
    const bool has_fraction = take(".") && take_digits();
    if (!has_whole && !has_fraction) return std::nullopt;
    if (const std::size_t before = end; take("eE")) {
        take("+-");
        if (!take_digits()) end = before;  // the unit "em"
    }
    const double value = g_ascii_strtod(std::string(rest_.substr(0, end)).c_str(), nullptr);
    rest_.remove_prefix(end);
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<char> Scanner::one_of(std::string_view characters) {
    skip_separators();
    if (rest_.empty() || characters.find(rest_[0]) == std::string_view::npos) return std::nullopt;
    const char found = rest_[0];
    rest_.remove_prefix(1);
    return found;
}

std::vector<double> numbers(std::string_view text) {
    std::vector<double> found;
    Scanner scanner(text);
    while (const std::optional<double> number = scanner.number()) found.push_back(single(*number));
    return found;
}

double length(std::string_view text, double whole, double otherwise) {
    Scanner scanner(text);
    const std::optional<double> number = scanner.number();
    if (!number) return otherwise;
    using Unit = std::pair<std::string_view, double>;
    for (const auto& [unit, pixels] :
         {Unit{"", 1}, Unit{"px", 1}, Unit{"%", whole / 100}, Unit{"in", 96}, Unit{"cm", 96 / 2.54},
          Unit{"mm", 96 / 25.4}, Unit{"pt", 96 / 72.0}, Unit{"pc", 16}, Unit{"em", 12}, Unit{"ex", 6}}) {
        if (scanner.rest() == unit) return single(*number) * pixels;
    }
    return otherwise;
}

double share(std::string_view text, double otherwise) {
    return std::clamp(length(text, 1, otherwise), 0.0, 1.0);
}

cairo_matrix_t transform(std::string_view text) {
    constexpr cairo_matrix_t kUnchanged{1, 0, 0, 1, 0, 0};
    cairo_matrix_t whole = kUnchanged;
    for (std::size_t end = text.find(')'); end != std::string_view::npos; end = text.find(')')) {
        const std::size_t open = std::min(text.find('('), end);
        const std::optional<cairo_matrix_t> step = one_transform(stripped(text.substr(0, open), " \t\r\n,"),
                                                                 numbers(text.substr(open + 1, end - open)));
        if (!step) return kUnchanged;
        cairo_matrix_multiply(&whole, &*step, &whole);
        text.remove_prefix(end + 1);
    }
    return whole;
}

std::optional<Ink> ink(std::string_view text) {
    if (text == "transparent") return Ink{.opacity = 0};
    if (text.starts_with("rgb") || text.starts_with("hsl")) return ink_by_numbers(text);
    PangoColor colour{};
    guint16 alpha = 0;
    // Some editors put a printer's colour after the plain one.
    if (pango_color_parse_with_alpha(&colour, &alpha, std::string(text.substr(0, text.find(' '))).c_str()) ==
        0)
        return std::nullopt;
    constexpr double kFull = 65'535;
    return Ink{{colour.red / kFull, colour.green / kFull, colour.blue / kFull}, alpha / kFull};
}

}  // namespace mazebook::plain_svg

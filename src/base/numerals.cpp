#include "base/numerals.h"

#include <cstdlib>

#include "base/pattern.h"
#include "base/text.h"

namespace mazebook {

std::string Numerals::decimal(std::int64_t units, int places) const {
    for (; places > 0 && units % 10 == 0; --places) units /= 10;
    std::u32string digits;
    for (std::int64_t rest = std::abs(units); rest > 0 || std::ssize(digits) <= places; rest /= 10)
        digits.insert(digits.begin(), zero + static_cast<char32_t>(rest % 10));
    if (places > 0) digits.insert(digits.size() - places, code_points(decimal_mark));
    return (units < 0 ? "−" : "") + utf8(digits);
}

std::string Numerals::in_own_digits(std::string_view text) const {
    std::u32string points = code_points(text);
    for (char32_t& point : points) {
        if (point >= U'0' && point <= U'9') point += zero - U'0';
    }
    return utf8(points);
}

std::string with_sums_from_left(std::string_view text) {
    static const Pattern sum(R"((?:(?<!\pL)[−-])?[0-9a-z(](?:[0-9a-z .,()+−×÷=<>*/:?□_-]*[0-9a-z)□_])?)");
    static const Pattern sign("[+−×÷=<>*/:-]");
    constexpr std::string_view kLeftToRightMark = "\u200E";
    std::string marked;
    for (auto found = sum.groups(text); !found.empty(); found = sum.groups(text)) {
        const std::string_view mark = sign.found_in(found[0]) ? kLeftToRightMark : "";
        const std::size_t before = found[0].data() - text.data();
        marked.append(text.substr(0, before)).append(mark).append(found[0]).append(mark);
        text.remove_prefix(before + found[0].size());
    }
    return marked.append(text);
}

}  // namespace mazebook

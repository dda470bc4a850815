#include "keys/values/colour_names.h"

#include <pango/pango.h>

#include <algorithm>

#include "base/spelling.h"

namespace mazebook {

std::optional<Colour> colour_named(std::string_view name) {
    constexpr double kFull = 0xFFFF;
    const std::string word = squashed(name);
    const bool letters =
        std::ranges::all_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    PangoColor colour;
    if (!letters || pango_color_parse(&colour, word.c_str()) == 0) return std::nullopt;
    return Colour{colour.red / kFull, colour.green / kFull, colour.blue / kFull};
}

}  // namespace mazebook

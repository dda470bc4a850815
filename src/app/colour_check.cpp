#include "app/colour_check.h"

#include <fmt/format.h>

#include <tuple>

namespace mazebook {

void check_colours(const Style& style, Faults& faults) {
    for (const auto& [key, colour, inked] :
         {std::tuple{"wall_colour", style.wall_colour, "the walls"},
          std::tuple{"text_colour", style.text_colour, "the text"},
          std::tuple{"accent_colour", style.accent_colour, "headings and arrows"},
          std::tuple{"solution_colour", style.solution_colour, "the solutions"}}) {
        if (!is_nearly_white(colour)) continue;
        faults.warn(
            style.places.of(key),
            fmt::format("this colour is white or nearly so, and {} will not show on white paper", inked),
            "Choose a darker colour.");
    }
}

}  // namespace mazebook

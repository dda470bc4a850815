#include "plan/kdp.h"

#include <fmt/format.h>

#include "base/text.h"
#include "base/units.h"

namespace mazebook {

double kdp_inner_margin(int pages) {
    return kInch * (pages <= 150   ? 0.375
                    : pages <= 300 ? 0.5
                    : pages <= 500 ? 0.625
                    : pages <= 700 ? 0.75
                                   : 0.875);
}

void check_kdp_style(const BookSpec& spec, Faults& faults) {
    const Style& style = spec.style;
    const auto place_of = [&](std::string_view key) -> const Place& {
        return spec.places.given(key) || !style.places.given(key)
                   ? spec.places.of(spec.places.given(key) ? key : "print")
                   : style.places.of(key);
    };
    if (style.min_text_size < kKdpLeastText) {
        faults.error(
            place_of(style.places.given("min_text_size") ? "min_text_size" : "text_size"),
            fmt::format("KDP needs text of 7 pt or more, and this allows {:g} pt", style.min_text_size),
            "Make text_size and min_text_size 7pt or more.");
    }
    if (style.margin < 0.25 * kInch - 1e-6) {
        faults.error(place_of("margin"), "KDP needs a margin of 0.25 in (6.4 mm) or more",
                     "Widen the margin, or the edges of the mazes may be trimmed off.");
    }
}

void check_kdp_length(const BookSpec& spec, int pages, Faults& faults) {
    if (pages >= kKdpLeastPages && pages <= kKdpMostPages) return;
    faults.error(spec.places.of("print"),
                 fmt::format("KDP prints books of {} to {} pages, and this one has {}", kKdpLeastPages,
                             kKdpMostPages, with_commas(pages)),
                 pages < kKdpLeastPages ? "Add mazes, put fewer on a page, or set blank_backs: true."
                                        : "Put more mazes on a page, or make a series of it with books.");
}

}  // namespace mazebook

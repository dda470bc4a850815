// Assertions that several folders of tests share.
#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "base/geometry.h"
#include "support/catch.h"

namespace mazebook {

inline std::ostream& operator<<(std::ostream& out, Point point) { return out << point.x << ", " << point.y; }
inline std::ostream& operator<<(std::ostream& out, const Box& box) {
    return out << box.corner() << " to " << Point{box.right(), box.bottom()};
}

// Catch2 names its matcher for this differently in each generation.
inline bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

#define CHECK_HOLDS(text, part)                               \
    do {                                                      \
        const std::string whole_text{std::string_view(text)}; \
        INFO(whole_text << "\nshould hold: " << (part));      \
        CHECK(holds(whole_text, part));                       \
    } while (false)

inline void check_close(const Box& found, const Box& wanted, double tolerance) {
    INFO(found << " should be " << wanted);
    CHECK(std::max({std::abs(found.x - wanted.x), std::abs(found.y - wanted.y),
                    std::abs(found.right() - wanted.right()), std::abs(found.bottom() - wanted.bottom())}) <=
          tolerance);
}

inline void check_within(const Box& inner, const Box& outer) {
    INFO(inner << " should lie within " << outer);
    CHECK((outer.contains(inner.corner()) && outer.contains({inner.right(), inner.bottom()})));
}

}  // namespace mazebook

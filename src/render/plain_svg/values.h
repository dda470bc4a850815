// The numbers, lengths, transforms and colours of SVG.
#pragma once

#include <cairo.h>

#include <optional>
#include <string_view>
#include <vector>

#include "base/colour.h"

namespace mazebook::plain_svg {

std::string_view stripped(std::string_view text, std::string_view padding = " \t\r\n");

// Reads from the front of a list, whose items may be parted by spaces, commas or nothing: "1.5.5-2".
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    std::optional<double> number();
    // The next character, if it is one of these.
    std::optional<char> one_of(std::string_view characters);
    std::string_view rest() const { return rest_; }

private:
    void skip_separators();

    std::string_view rest_;
};

// Outside path data librsvg reads to single precision. So do these, for a traced shape to have the same
// pixels.
std::vector<double> numbers(std::string_view text);
// In pixels. `whole` is what 100% means.
double length(std::string_view text, double whole, double otherwise = 0);
// From 0 to 1.
double share(std::string_view text, double otherwise = 1);
// One that cannot be read changes nothing.
cairo_matrix_t transform(std::string_view text);

struct Ink {
    Colour colour;
    double opacity = 1;
};
std::optional<Ink> ink(std::string_view text);

}  // namespace mazebook::plain_svg

#include "render/pdf/figure.h"

#include <fmt/format.h>
#include <array>
#include <charconv>
#include <cmath>
#include "render/pdf/flate.h"

namespace mazebook {
namespace {

// The number is carried as a miter limit, far above any that a picture would have.
constexpr int kFirstPlaceholder = 731'000'000;

void print_number(std::string& out, double number) {
    std::array<char, 40> digits{};
    const auto whole = static_cast<std::int64_t>(number);
    const char* end = static_cast<double>(whole) == number
                          ? std::to_chars(digits.data(), digits.data() + digits.size(), whole).ptr
                          : fmt::format_to_n(digits.data(), digits.size(), "{:.4f}", number).out;
    out.append(digits.data(), end - digits.data()).push_back(' ');
}

void print_path(std::string& out, const Path& path) {
    // By Path::Verb.
    constexpr std::array<std::pair<int, const char*>, 4> kOperators{
        {{1, "m "}, {1, "l "}, {3, "c "}, {0, "h "}}};
    auto next = path.points().begin();
    for (const Path::Verb verb : path.verbs()) {
        const auto [points, name] = kOperators[static_cast<std::size_t>(verb)];
        for (const auto end = next + points; next != end; ++next) {
            print_number(out, next->x);
            print_number(out, next->y);
        }
        out += name;
    }
}

}  // namespace

std::string figure_stream(const Figure& figure) {
    std::string out = "1 j [] 0 d\n";
    for (const Stroke& stroke : figure.strokes) {
        for (const double part : {stroke.colour.red, stroke.colour.green, stroke.colour.blue})
            print_number(out, part);
        out += "RG ";
        print_number(out, stroke.width);
        out += stroke.cap == Cap::round ? "w 1 J\n" : "w 0 J\n";
        print_path(out, stroke.path);
        out += "S\n";
    }
    return deflated(out);
}

void draw_placeholder(cairo_t* cr, const Box& bounds, int number) {
    cairo_set_miter_limit(cr, kFirstPlaceholder + number);
    // Cairo clips the drawing to the reach of this line.
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_move_to(cr, bounds.x, bounds.y);
    cairo_line_to(cr, bounds.right(), bounds.bottom());
    cairo_stroke(cr);
}

int placeholder_number(std::string_view operators) {
    const std::size_t end = operators.find(" M ");
    if (end == std::string_view::npos) return 0;
    const std::size_t start = operators.find_last_of(" \n", end - 1) + 1;
    int limit = 0;
    std::from_chars(operators.data() + start, operators.data() + end, limit);
    return limit > kFirstPlaceholder ? limit - kFirstPlaceholder : 0;
}

}  // namespace mazebook

#include "render/pdf/figure.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <iterator>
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

// 1234 as 12.34
void print_hundredths(std::string& out, double number) {
    const auto whole = static_cast<std::int64_t>(number);
    if (static_cast<double>(whole) != number || whole < 100) {
        fmt::format_to(std::back_inserter(out), "{:.2f} ", number / 100);
        return;
    }
    print_number(out, number);
    out.insert(out.size() - 3, 1, '.');
}

// To a hundredth of a point.
void print_on_page(std::string& out, double number) { print_hundredths(out, std::round(100 * number)); }

void print_colour(std::string& out, Colour colour, const char* name) {
    for (const double part : {colour.red, colour.green, colour.blue}) print_number(out, part);
    out += name;
}

// In 1-bit, as for a laser printer, Poppler draws the lines of a much shrunken drawing as hairlines. Larger
// units prevent that, at a byte for each number, which is not worth it for lines that are thin anyway.
bool needs_larger_units(const Figure& figure) {
    // A wall is still there as a hairline, so it need hold only from 150 dpi. A corridor is not, and holds
    // from 72.
    constexpr double kCorridorPoints = 4;
    const double scale = figure.placement.scale;
    return std::ranges::any_of(figure.strokes, [&](const Stroke& stroke) {
        const double points = stroke.width * scale;
        return points >= 1 && points * scale < (points < kCorridorPoints ? 0.5 : 2);
    });
}

void print_path(std::string& out, const Path& path, void (*print)(std::string&, double)) {
    // By Path::Verb.
    constexpr std::array<std::pair<int, const char*>, 4> kOperators{
        {{1, "m "}, {1, "l "}, {3, "c "}, {0, "h "}}};
    auto next = path.points().begin();
    for (const Path::Verb verb : path.verbs()) {
        const auto [points, name] = kOperators[static_cast<std::size_t>(verb)];
        for (const auto end = next + points; next != end; ++next) {
            print(out, next->x);
            print(out, next->y);
        }
        out += name;
    }
}

void print_stroke(std::string& out, const Stroke& stroke, double unit, void (*print)(std::string&, double)) {
    print_colour(out, stroke.colour, "RG ");
    print_number(out, stroke.width * unit);
    out += stroke.cap == Cap::round ? "w 1 J\n" : "w 0 J\n";
    print_path(out, stroke.path, print);
    out += "S\n";
}

}  // namespace

std::string figure_stream(const Figure& figure) {
    std::string out = "1 j [] 0 d\n";
    const bool larger = needs_larger_units(figure);
    if (larger) out += "100 0 0 100 0 0 cm\n";
    for (const Stroke& stroke : figure.strokes) {
        print_stroke(out, stroke, larger ? 0.01 : 1, larger ? print_hundredths : print_number);
    }
    return deflated(out);
}

std::string shapes_stream(std::span<const Item> shapes) {
    std::string out = "1 j [] 0 d\n";
    for (const Item& shape : shapes) {
        if (const auto* stroke = std::get_if<Stroke>(&shape)) {
            print_stroke(out, *stroke, 1, print_on_page);
            continue;
        }
        print_colour(out, std::get<Fill>(shape).colour, "rg\n");
        print_path(out, std::get<Fill>(shape).path, print_on_page);
        out += "f\n";
    }
    return quickly_deflated(out);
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

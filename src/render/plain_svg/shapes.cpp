// Curves are cut where librsvg cuts them, so that both readers fill the same pixels.
#include "render/plain_svg/shapes.h"

#include <glib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <vector>

#include "render/plain_svg/values.h"

namespace mazebook::plain_svg {
namespace {

void curve_to(cairo_t* cr, Point first, Point second, Point end) {
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, end.x, end.y);
}

struct Arc {
    Point radii;
    double degrees = 0;
    bool large = false;
    bool clockwise = true;
};

// By the formulae of the SVG standard's notes on elliptical arcs.
void arc_to(cairo_t* cr, Point start, const Arc& arc, Point end) {
    constexpr double kPi = std::numbers::pi;
    double rx = std::abs(arc.radii.x);
    double ry = std::abs(arc.radii.y);
    if (start.x == end.x && start.y == end.y) return;
    if (rx == 0 || ry == 0) return cairo_line_to(cr, end.x, end.y);
    const double cosine = std::cos(arc.degrees * kPi / 180);
    const double sine = std::sin(arc.degrees * kPi / 180);
    const auto turned = [&](Point p, double way) {
        return Point{cosine * p.x - way * sine * p.y, way * sine * p.x + cosine * p.y};
    };
    // On the unit circle, the chord runs from `half` to its opposite, about the chord's own middle.
    const Point chord = turned((start - end) * 0.5, -1);
    const double stretch = std::max(1.0, std::hypot(chord.x / rx, chord.y / ry));
    rx *= stretch;
    ry *= stretch;
    const Point half{chord.x / rx, chord.y / ry};
    const double reach =
        std::sqrt(std::max(0.0, 1 / dot(half, half) - 1)) * (arc.large == arc.clockwise ? -1 : 1);
    const Point centre{reach * half.y, -reach * half.x};
    const double from = std::atan2(half.y - centre.y, half.x - centre.x);
    double sweep = std::atan2(-half.y - centre.y, -half.x - centre.x) - from;
    if (!std::isfinite(sweep) || !std::isfinite(reach)) return cairo_line_to(cr, end.x, end.y);
    if (arc.clockwise != (sweep > 0)) sweep += arc.clockwise ? 2 * kPi : -2 * kPi;

    const int pieces = static_cast<int>(std::ceil(std::abs(sweep) / (kPi / 2 + 0.001)));
    const auto place = [&](double angle, double along) {
        const Point unit = centre + Point{std::cos(angle) - along * std::sin(angle),
                                          std::sin(angle) + along * std::cos(angle)};
        return (start + end) * 0.5 + turned({unit.x * rx, unit.y * ry}, 1);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const double step = sweep / pieces;
        const double handle = 4 * std::tan(step / 4) / 3;
        const double next = from + step * (piece + 1);
        curve_to(cr, place(next - step, handle), place(next, -handle), place(next, 0));
    }
}

class PathReader {
public:
    PathReader(cairo_t* cr, std::string_view data) : cr_(cr), scanner_(data) {}

    // As far as the first fault, as the standard asks.
    void read() {
        std::optional<char> command = scanner_.one_of("Mm");
        while (command && follow(*command)) {
            if (const std::optional<char> next = scanner_.one_of("MmLlHhVvCcSsQqTtAaZz")) {
                command = next;
            } else if (last_ == 'z') {
                return;
            } else if (last_ == 'm') {
                command = *command == 'm' ? 'l' : 'L';
            }
        }
    }

private:
    using Arguments = std::array<double, 7>;

    std::optional<Arguments> arguments(char verb) {
        constexpr std::string_view kVerbs = "zhvmltsqca";
        constexpr std::array<std::size_t, kVerbs.size()> kCounts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
        Arguments given{};
        for (std::size_t at = 0; at < kCounts[kVerbs.find(verb)]; ++at) {
            std::optional<double> number;
            // An arc's two flags may run into the next number: "a1 1 0 011 1".
            if (verb != 'a' || (at != 3 && at != 4)) {
                number = scanner_.number();
            } else if (const std::optional<char> flag = scanner_.one_of("01")) {
                number = *flag - '0';
            }
            if (!number) return std::nullopt;
            given[at] = *number;
        }
        return given;
    }

    bool follow(char command) {
        const char verb = g_ascii_tolower(command);
        const std::optional<Arguments> read = arguments(verb);
        if (!read) return false;
        const Arguments& given = *read;
        const Point origin = verb == command ? at_ : Point{};
        const auto point = [&](std::size_t at) { return origin + Point{given[at], given[at + 1]}; };
        const auto mirrored = [&](std::string_view after) {
            return after.find(last_) != std::string_view::npos ? at_ * 2 - control_ : at_;
        };
        switch (verb) {
            case 'm':
                start_ = at_ = point(0);
                cairo_move_to(cr_, at_.x, at_.y);
                break;
            case 'l': line(point(0)); break;
            case 'h': line({origin.x + given[0], at_.y}); break;
            case 'v': line({at_.x, origin.y + given[0]}); break;
            case 'c': cubic(point(0), point(2), point(4)); break;
            case 's': cubic(mirrored("cs"), point(0), point(2)); break;
            case 'q': quadratic(point(0), point(2)); break;
            case 't': quadratic(mirrored("qt"), point(0)); break;
            case 'a':
                arc_to(cr_, at_, {{given[0], given[1]}, given[2], given[3] != 0, given[4] != 0}, point(5));
                at_ = point(5);
                break;
            default: cairo_close_path(cr_); at_ = start_;
        }
        last_ = verb;
        return true;
    }

    void line(Point end) {
        cairo_line_to(cr_, end.x, end.y);
        at_ = end;
    }

    void cubic(Point first, Point second, Point end) {
        curve_to(cr_, first, second, end);
        control_ = second;
        at_ = end;
    }

    void quadratic(Point control, Point end) {
        const auto near = [&](Point p) {
            return Point{(p.x + 2 * control.x) / 3, (p.y + 2 * control.y) / 3};
        };
        cubic(near(at_), near(end), end);
        control_ = control;
    }

    cairo_t* cr_;
    Scanner scanner_;
    Point at_;
    Point start_;
    Point control_;
    char last_ = 'm';
};

void add_ellipse(cairo_t* cr, Point centre, Point radii) {
    if (radii.x <= 0 || radii.y <= 0) return;
    constexpr double kHandle = 0.5522847498;
    const auto place = [&](Point unit) { return centre + Point{unit.x * radii.x, unit.y * radii.y}; };
    cairo_move_to(cr, centre.x + radii.x, centre.y);
    for (const Point from : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
        const Point to{-from.y, from.x};
        curve_to(cr, place(from + to * kHandle), place(to + from * kHandle), place(to));
    }
    cairo_close_path(cr);
}

void add_rectangle(cairo_t* cr, const Box& box, Point radii) {
    if (box.width <= 0 || box.height <= 0) return;
    const double rx = radii.y > 0 ? std::clamp(radii.x, 0.0, box.width / 2) : 0;
    const double ry = rx > 0 ? std::min(radii.y, box.height / 2) : 0;
    const auto side_and_corner = [&](Point side_end, Point corner_end) {
        cairo_line_to(cr, side_end.x, side_end.y);
        arc_to(cr, side_end, {{rx, ry}}, corner_end);
    };
    cairo_move_to(cr, box.x + rx, box.y);
    side_and_corner({box.right() - rx, box.y}, {box.right(), box.y + ry});
    side_and_corner({box.right(), box.bottom() - ry}, {box.right() - rx, box.bottom()});
    side_and_corner({box.x + rx, box.bottom()}, {box.x, box.bottom() - ry});
    side_and_corner({box.x, box.y + ry}, {box.x + rx, box.y});
    cairo_close_path(cr);
}

}  // namespace

void add_shape(cairo_t* cr, const Element& element, Extent viewport) {
    const auto pair = [&](std::string_view across, std::string_view down, double otherwise = 0) {
        return Point{length(element[across], viewport.width, otherwise),
                     length(element[down], viewport.height, otherwise)};
    };
    // Where only one is given, it serves for both.
    const auto radii = [&] {
        const Point given = pair("rx", "ry", -1);
        return Point{given.x < 0 ? given.y : given.x, given.y < 0 ? given.x : given.y};
    };
    const std::string& name = element.name;
    if (name == "path") {
        PathReader(cr, element["d"]).read();
    } else if (name == "circle") {
        const double radius = length(element["r"], diagonal_measure(viewport));
        add_ellipse(cr, pair("cx", "cy"), {radius, radius});
    } else if (name == "ellipse") {
        add_ellipse(cr, pair("cx", "cy"), radii());
    } else if (name == "rect") {
        const Point corner = pair("x", "y");
        const Point size = pair("width", "height");
        add_rectangle(cr, {corner.x, corner.y, size.x, size.y}, radii());
    } else if (name == "line") {
        for (const Point end : {pair("x1", "y1"), pair("x2", "y2")}) cairo_line_to(cr, end.x, end.y);
    } else if (name == "polyline" || name == "polygon") {
        const std::vector<double> points = numbers(element["points"]);
        for (std::size_t at = 1; at < points.size(); at += 2) cairo_line_to(cr, points[at - 1], points[at]);
        if (name == "polygon") cairo_close_path(cr);
    }
}

double diagonal_measure(Extent viewport) {
    return std::hypot(viewport.width, viewport.height) / std::numbers::sqrt2;
}

}  // namespace mazebook::plain_svg

#include "frame/path.h"

#include <array>

namespace mazebook {

void Path::move_to(Point to) {
    verbs_.push_back(Verb::move);
    points_.push_back(to);
}

void Path::line_to(Point to) {
    verbs_.push_back(Verb::line);
    points_.push_back(to);
}

void Path::curve_to(Point first_control, Point second_control, Point to) {
    verbs_.push_back(Verb::curve);
    points_.insert(points_.end(), {first_control, second_control, to});
}

void Path::round_corner(Point corner, Point to) {
    curve_to(between(points_.back(), corner, 2.0 / 3), between(to, corner, 2.0 / 3), to);
}

void Path::arc_to(Point centre, Point to) {
    const Point from = points_.back();
    const Point a = from - centre;
    const Point b = to - centre;
    if (cross(a, b) == 0) {
        line_to(to);
        return;
    }
    // 4/3 tan(angle/4), written without the angle.
    const double radius_squared = dot(a, a);
    const double sum = radius_squared + dot(a, b);
    const double reach = 4.0 / 3 * (std::sqrt(2 * radius_squared * sum) - sum) / cross(a, b);
    curve_to(from + turned(a) * reach, to - turned(b) * reach, to);
}

void Path::close() { verbs_.push_back(Verb::close); }

void Path::add_circle(Point centre, double radius) {
    Point spoke{radius, 0};
    move_to(centre + spoke);
    for (int quarter = 0; quarter < 4; ++quarter) {
        spoke = turned(spoke);
        arc_to(centre, centre + spoke);
    }
    close();
}

void Path::add_polyline(const std::vector<Point>& points) {
    move_to(points.front());
    for (std::size_t i = 1; i < points.size(); ++i) line_to(points[i]);
}

void Path::add_polygon(const std::vector<Point>& corners) {
    add_polyline(corners);
    close();
}

void Path::add_box(const Box& box, double corner_radius) {
    const Box inner = box.inset(corner_radius);
    const std::array<Point, 4> centres{{inner.corner(),
                                        {inner.right(), inner.y},
                                        {inner.right(), inner.bottom()},
                                        {inner.x, inner.bottom()}}};
    Point spoke{-corner_radius, 0};
    move_to(centres[0] + spoke);
    for (const Point& centre : centres) {
        if (&centre != centres.data()) line_to(centre + spoke);
        spoke = turned(spoke);
        if (corner_radius > 0) arc_to(centre, centre + spoke);
    }
    close();
}

Path Path::transformed(const Transform& transform) const {
    Path result = *this;
    for (Point& point : result.points_) point = transform(point);
    return result;
}

Path Path::snapped(double magnification) const {
    Path result = *this;
    for (Point& point : result.points_) {
        point = {std::floor(point.x * magnification + 0.5), std::floor(point.y * magnification + 0.5)};
    }
    return result;
}

std::vector<Point> Path::flattened() const {
    constexpr int kLinesPerCurve = 4;
    std::vector<Point> flat;
    auto next = points_.begin();
    for (const Verb verb : verbs_) {
        if (verb == Verb::move || verb == Verb::line) flat.push_back(*next++);
        if (verb != Verb::curve) continue;
        const Point from = flat.back();
        for (int line = 1; line <= kLinesPerCurve; ++line) {
            const double t = static_cast<double>(line) / kLinesPerCurve;
            const Point middle = between(next[0], next[1], t);
            flat.push_back(between(between(between(from, next[0], t), middle, t),
                                   between(middle, between(next[1], next[2], t), t), t));
        }
        next += 3;
    }
    return flat;
}

}  // namespace mazebook

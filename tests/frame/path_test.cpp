// The geometry of paths.
#include "frame/path.h"

#include "support/checks.h"

namespace mazebook {
namespace {

using Verb = Path::Verb;

Box bounds_of(const std::vector<Point>& points) {
    Box box = Box::around(points.front(), {});
    for (const Point point : points) box = box.including(point);
    return box;
}

TEST_CASE("an arc keeps to its circle, the shorter way round in either direction", "[short]") {
    const Point centre{10, 20};
    for (const double angle : {0.01, 0.7, 1.57, -0.3, -1.57}) {
        const auto on_circle = [&](double at) { return centre + Point{std::cos(at), std::sin(at)} * 100; };
        Path path;
        path.move_to(on_circle(1));
        path.arc_to(centre, on_circle(1 + angle));
        const std::vector<Point> points = path.flattened();
        for (const Point point : points) CHECK(distance(point, centre) == Approx(100).margin(0.03));
        CHECK(distance(points[points.size() / 2], on_circle(1 + angle / 2)) < 0.001);
        CHECK(distance(points.back(), on_circle(1 + angle)) < 1e-9);
    }
}

TEST_CASE("an arc with no turn in it is a line", "[short]") {
    Path path;
    path.move_to({5, 0});
    path.arc_to({0, 0}, {5, 0});
    CHECK(path.verbs() == std::vector{Verb::move, Verb::line});
}

TEST_CASE("a rounded corner sets off and arrives along its two sides", "[short]") {
    Path path;
    path.move_to({0, 0});
    path.round_corner({6, 0}, {6, 6});
    CHECK(path.points() == std::vector<Point>{{0, 0}, {4, 0}, {6, 2}, {6, 6}});
    CHECK(path.flattened()[2] == Point{4.5, 1.5});
}

TEST_CASE("circles, boxes and polygons are closed, and as large as asked", "[short]") {
    const Box box{10, 20, 40, 40};
    Path circle;
    circle.add_circle(box.centre(), 20);
    Path sharp;
    sharp.add_box(box);
    Path rounded;
    rounded.add_box(box, 5);
    Path triangle;
    triangle.add_polygon({{10, 20}, {50, 20}, {30, 60}});
    for (const Path& path : {circle, sharp, rounded, triangle}) {
        CHECK(path.verbs().back() == Verb::close);
        check_close(bounds_of(path.flattened()), box, 1e-9);
    }
    CHECK(sharp.points().size() == 4);
    for (const Point point : rounded.flattened()) CHECK(distance(point, box.corner()) > 2);
}

TEST_CASE("a transform moves control points too, and leaves the original", "[short]") {
    Path path;
    CHECK(path.empty());
    path.move_to({1, 1});
    path.curve_to({2, 1}, {3, 2}, {3, 3});
    const Path moved = path.transformed({2, {10, 0}});
    CHECK(moved.verbs() == path.verbs());
    CHECK(moved.points() == std::vector<Point>{{12, 2}, {14, 2}, {16, 4}, {16, 6}});
    CHECK(path.points().front() == Point{1, 1});
}

TEST_CASE("snapping magnifies, and rounds halves the same way on both sides of zero", "[short]") {
    Path path;
    path.move_to({0.26, -0.26});
    path.line_to({0.25, -0.25});
    CHECK(path.snapped(10).points() == std::vector<Point>{{3, -3}, {3, -2}});
}

}  // namespace
}  // namespace mazebook

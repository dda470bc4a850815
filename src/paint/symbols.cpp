#include "paint/symbols.h"

#include <array>
#include <utility>
#include "base/exact.h"

namespace mazebook {

namespace {

// Its corners lie at the two radii in turn, the first at the top unless it is turned.
Path spiked(int corners, double outer, double inner, double turns = 0) {
    std::vector<Point> points;
    points.reserve(corners);
    for (int corner = 0; corner < corners; ++corner)
        points.push_back(bearing(turns + 1.0 * corner / corners) * (corner % 2 == 0 ? outer : inner));
    Path path;
    path.add_polygon(points);
    return path;
}

Path unit_disc() {
    Path path;
    path.add_circle({}, 0.4);
    return path;
}

Path unit_star() { return spiked(10, 0.5, 0.22); }

Path unit_heart() {
    Path path;
    path.move_to({0, 0.46});
    path.curve_to({-0.85, -0.15}, {-0.25, -0.66}, {0, -0.19});
    path.curve_to({0.25, -0.66}, {0.85, -0.15}, {0, 0.46});
    path.close();
    return path;
}

Path unit_cross() {
    std::vector<Point> corners;
    std::array<Point, 3> arm{{{-0.15, -0.46}, {0.15, -0.46}, {0.15, -0.15}}};
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (Point& corner : arm) corners.push_back(std::exchange(corner, turned(corner)));
    }
    Path path;
    path.add_polygon(corners);
    return path;
}

Path unit_moon() {
    Path path;
    path.move_to({-0.26, -0.42});
    path.curve_to({0.7, -0.62}, {0.7, 0.62}, {-0.26, 0.42});
    path.curve_to({0.08, 0.26}, {0.08, -0.26}, {-0.26, -0.42});
    path.close();
    return path;
}

}  // namespace

Path star_at(Point centre, double diameter) { return unit_star().transformed({diameter, centre}); }

// The most unlike come first, since a maze takes as many as it needs.
Path symbol_at(int symbol, Point centre, double diameter) {
    static const std::array<Path, kSymbolCount> symbols{
        unit_disc(), spiked(3, 0.5, 0.5), unit_heart(), spiked(4, 0.5, 0.5, 0.125),
        unit_star(), unit_cross(),        unit_moon(),  spiked(4, 0.5, 0.3)};
    return symbols.at(symbol).transformed({diameter, centre});
}

}  // namespace mazebook

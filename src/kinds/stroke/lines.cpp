// The strokes, a function each, and their table.
#include <algorithm>
#include <array>

#include "base/exact.h"
#include "kinds/stroke/stroke.h"

namespace mazebook {
namespace {

constexpr int kStepsInTurn = 36;

struct Repeat {
    double least_width = 0;
    double lead = 0;  // a level run at each end of the row, so that the path meets its pictures squarely
    int steps = 0;
};

// As many as fit. `at` gives one, from a share of the way through it and its width.
template <class Curve>
StrokeLine repeated_curve(Extent room, Repeat one, Curve at) {
    const auto [least_width, lead, steps] = one;
    const double span = room.width - 2 * lead;
    const int repeats = std::max(1, static_cast<int>(span / least_width));
    const double width = span / repeats;
    Polyline points{{0, at(0.0, width).y}};
    for (int step = 0; step <= repeats * steps; ++step) {
        const int repeat = step / steps;
        points.push_back(at(1.0 * (step % steps) / steps, width) + Point{lead + repeat * width, 0});
    }
    points.push_back({room.width, points.back().y});
    return {std::move(points)};
}

StrokeLine straight_line(Extent room) { return {{{0, 0}, {room.width, 0}}}; }

StrokeLine zigzag(Extent room) {
    return repeated_curve(room, {std::max(2.3, 1.25 * room.height), 0.5, 2}, [&](double along, double width) {
        return Point{along * width, 2 * along * room.height};
    });
}

// No bend is so tight that the path's inner edge comes to a point.
StrokeLine wave(Extent room) {
    const double least_width = std::max(2.5, 2.9 * std::sqrt(room.height));
    return repeated_curve(room, {least_width, 0.3, kStepsInTurn}, [&](double along, double width) {
        return Point{along * width, (1 + bearing(along).y) / 2 * room.height};
    });
}

StrokeLine arches(Extent room) {
    return repeated_curve(room, {std::max(1.9, 1.1 * room.height), 0.85, kStepsInTurn},
                          [&](double along, double width) {
                              const Point round = bearing(along / 2);
                              return Point{(1 + round.y) / 2 * width, round.x * room.height};
                          });
}

// A prolate cycloid, as in a row of joined-up e's.
StrokeLine loops(Extent room) {
    const double least_width = std::max(2.7, 0.95 * room.height);
    return repeated_curve(room, {least_width, 0.3, 2 * kStepsInTurn}, [&](double along, double width) {
        const Point round = bearing(along);
        return Point{along * width + round.x * (0.3 * width + 0.24 * least_width),
                     (1 + round.y) / 2 * room.height};
    });
}

// Half circles and level runs, which keep its turns the same distance apart.
StrokeLine spiral(Extent room) {
    constexpr double kApart = 1.35;
    // The fewer the turns, the larger the clearing, whose picture should not dwindle as the path narrows.
    const double clearing = std::max(3.3, 0.5 * room.height);
    const double right = room.width - room.height / 2;
    const double left = right - std::min(0.6 * room.height, room.width - room.height - 0.5);
    Polyline points{{0, 0}};
    double last = 0;
    double next = room.height;
    for (double around = 0;;) {
        const bool goes_up = next > last;
        const Point centre{goes_up ? right : left, (last + next) / 2};
        for (int step = 0; step <= kStepsInTurn; ++step)
            points.push_back(centre + bearing(0.5 * step / kStepsInTurn) * ((next - last) / 2));
        if (around > 0) {
            points.push_back({(left + right) / 2, next});
            return {std::move(points), around - 1.7};
        }
        const double across = std::abs(next - last);
        if (across - kApart < clearing) around = across;
        last = std::exchange(next, around > 0 ? centre.y : last + (goes_up ? kApart : -kApart));
    }
}

constexpr std::array kStrokeTypes{
    StrokeType{"line", 4, {2, 0}, 0, straight_line}, StrokeType{"zigzag", 4, {3.4, 0.8}, 0.24, zigzag},
    StrokeType{"wave", 4, {3.6, 0.6}, 0.14, wave},   StrokeType{"arches", 4, {3.6, 1}, 0.24, arches},
    StrokeType{"loops", 3, {3.7, 2}, 0.33, loops},   StrokeType{"spiral", 2, {4.6, 3.3}, 0.75, spiral},
};

}  // namespace

std::span<const StrokeType> stroke_types() { return kStrokeTypes; }

}  // namespace mazebook

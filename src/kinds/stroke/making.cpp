#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/units.h"
#include "kinds/stroke/stroke.h"
#include "puzzle/puzzle.h"
#include "puzzle/sizing.h"

namespace mazebook {
namespace {

// A stroke's size is the room for its middle line, in these parts of its path's width.
constexpr double kStrokeParts = 20;
// A path is one width taller than its middle line, and where it turns at an end, this much longer.
constexpr double kBeyondEnds = 0.4;
constexpr double kUsualStrokePath = 12 * kMillimetre;

// With steps so short that a corridor through them keeps to the line. Each sharp corner gets a level step, so
// that the cells reach as far as the path does.
Polyline in_short_steps(const Polyline& line) {
    constexpr double kLongestStep = 0.25;
    constexpr double kTip = 0.02;
    Polyline points{line.front()};
    const auto go_to = [&](Point to) {
        const Point from = points.back();
        const int steps = 1 + static_cast<int>(distance(from, to) / kLongestStep);
        for (int step = 1; step <= steps && from != to; ++step)
            points.push_back(between(from, to, 1.0 * step / steps));
    };
    for (std::size_t at = 1; at + 1 < line.size(); ++at) {
        if (dot(unit(line[at] - line[at - 1]), unit(line[at + 1] - line[at])) > 0.9) {
            go_to(line[at]);
            continue;
        }
        go_to(line[at] - Point{kTip, 0});
        go_to(line[at] + Point{kTip, 0});
    }
    go_to(line.back());
    return points;
}

// A cell for each step, whose sides are numbered as a square's are when it is crossed from the left.
Grid cells_along(const Polyline& points, double width) {
    std::vector<Point> corners;
    std::vector<Tile> tiles;
    for (int at = 1; at < std::ssize(points); ++at) {
        const Point middle = between(points[at - 1], points[at]);
        const Point aside = turned(unit(points[at] - points[at - 1])) * (width / 2);
        corners.insert(corners.end(), {middle - aside, middle + aside});
        if (at > 1) tiles.push_back({points[at - 1], {2 * at - 4, 2 * at - 2, 2 * at - 1, 2 * at - 3}, 4});
    }
    const GridSize size{static_cast<int>(tiles.size()), 1};
    return {GridKind::square, size, std::move(corners), std::move(tiles)};
}

}  // namespace

GridSize PencilStroke::size_in(const Allowance& allowance, const Places& places) const {
    const StrokeType& type = *choice_.type;
    const Extent whole{allowance.width_between_marks / choice_.tube, allowance.room.height / choice_.tube};
    // By how much the allowance's paths could widen.
    const double spare = fitting_scale({type.least.width + kBeyondEnds, type.least.height + 1}, whole);
    if (spare < 1) {
        Fault fault{.place = places.of(allowance.fill ? "path_width" : "per_page"),
                    .message = fmt::format("a row has too little room for the stroke \"{}\" with paths of {}",
                                           type.name, in_millimetres(allowance.path)),
                    .code = "no-room"};
        if (allowance.fill)
            fault.remedies.push_back(remove_from_section("path_width", "Leave path_width out"));
        throw Refusal(std::move(fault));
    }
    const double widening =
        allowance.fill ? 1 : std::max(1.0, std::min(0.9 * spare, kUsualStrokePath / allowance.path));
    // The ground about a path widens with it.
    const double ground = 2 * kGroundMargin / choice_.tube * (1 - 1 / widening);
    const double width = std::max(type.least.width, whole.width / widening - kBeyondEnds - ground);
    const double height =
        std::max(type.least.height, std::min(whole.height / widening - 1 - ground, type.steepest * width));
    return {static_cast<int>(width * kStrokeParts), static_cast<int>(height * kStrokeParts)};
}

Board PencilStroke::board(GridSize size) const {
    const StrokeLine line = choice_.type->draw({size.columns / kStrokeParts, size.rows / kStrokeParts});
    Polyline points = in_short_steps(line.points);
    for (Point& point : points)
        point = Point{choice_.right_to_left ? -point.x : point.x, -point.y} * choice_.tube;
    Board board{cells_along(points, choice_.tube)};
    const Cell last = board.grid.cell_count() - 1;
    board.fixed_ends = {{0, kLeft}, {last, kRight}};
    if (line.room > 0) {
        // As if it had walls, from which a corridor's floor keeps away.
        const double across = line.room * choice_.tube + 1 - choice_.tube;
        board.centre_room = {last, {last}, Box::around(points.back(), {across, across}), true};
        board.fixed_ends->finish.gap.reset();
    }
    return board;
}

std::optional<Ends> PencilStroke::carve(Maze& maze, const Method& /*method*/, Random& /*random*/,
                                        StopToken /*stop*/) const {
    maze.open_all();
    return {};
}

bool PencilStroke::alter(Puzzle& puzzle, int /*variant*/, Random& /*random*/) const {
    puzzle.ends = puzzle.board->fixed_ends;
    puzzle.solve();
    return true;
}

}  // namespace mazebook

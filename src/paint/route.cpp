#include "paint/route.h"

#include <utility>

#include "paint/corridor.h"
#include "paint/sketch.h"
#include "paint/tubes.h"

namespace mazebook {
namespace {

// The path stands at the middle of the start cell. `hidden` is how far from a crossing's middle it is hidden.
void add_route(Path& path, const Puzzle& puzzle, double hidden) {
    const Grid& grid = puzzle.maze.grid();
    Edge entered;
    // A straight run is drawn when it ends, as one line.
    bool in_run = false;
    const auto end_run = [&] {
        if (std::exchange(in_run, false)) path.line_to(grid.middle(entered));
    };
    for (std::size_t at = 1; at < puzzle.route.size(); ++at) {
        const Edge left = puzzle.maze.passage_between(puzzle.route[at - 1], puzzle.route[at]);
        if (left.side == kNoSide) {
            end_run();
            if (entered.cell != kNoCell) add_way_in(path, grid, std::exchange(entered, {}));
            path.move_to(grid.centre(puzzle.route[at]));
            continue;
        }
        if (entered.cell == kNoCell) {
            add_way_out(path, grid, left);
        } else if (left == entered || left.cell == puzzle.ends->start.cell) {
            // It turns back; or it comes by the start again, whose corridors meet in its very middle.
            end_run();
            add_way_in(path, grid, entered);
            add_way_out(path, grid, left);
        } else if (runs_straight(grid, entered, left.side)) {
            in_run = true;
        } else {
            end_run();
            add_bend(path, grid, entered, left.side);
        }
        entered = {puzzle.route[at], grid.back(left.cell, left.side)};
        const Cell next = grid.neighbour(left.cell, left.side);
        if (next == entered.cell) continue;
        in_run = true;
        if (hidden == 0) continue;
        path.line_to(grid.centre(next) - grid.outward(left) * hidden);
        path.move_to(grid.centre(next) + grid.outward(left) * hidden);
    }
    end_run();
    if (entered.cell != kNoCell) add_way_in(path, grid, entered);
}

// Out to the gaps.
Path route_path(const View& view) {
    const Grid& grid = view.grid();
    const auto& [start, finish] = *view.puzzle.ends;
    Path path;
    path.move_to(start.gap ? grid.middle({start.cell, *start.gap}) : grid.centre(start.cell));
    if (start.gap) add_way_in(path, grid, {start.cell, *start.gap});
    add_route(path, view.puzzle, std::min(0.5, bridge_reach(view.gauge)));
    if (finish.gap) add_way_out(path, grid, {finish.cell, *finish.gap});
    return path;
}

}  // namespace

std::vector<Point> route_points(const Puzzle& puzzle) {
    if (!puzzle.ends) return {};
    Path path;
    path.move_to(puzzle.maze.grid().centre(puzzle.ends->start.cell));
    add_route(path, puzzle, 0);
    return path.flattened();
}

Figure route_figure(const View& view, Colour colour, bool in_greys) {
    Path path = route_path(view);
    if (const CentreRoom& room = view.puzzle.board->centre_room; room.holds(view.puzzle.ends->finish.cell))
        path.line_to(room.box.centre());
    // Far heavier than a wall, which tells the two apart where there is no colour.
    const double share = view.gauge.has_corridors() ? 0.5 : 0.38;
    const double width =
        std::clamp(share * view.gauge.disc(), view.gauge.wall, std::max(5.0, 1.8 * view.gauge.wall));
    // In eighteenths of a square, the points of a quarter circle are very nearly whole.
    Sketch sketch(view, view.gauge.has_corridors() ? 180 : 18);
    if (in_greys && width < 4 * view.gauge.wall)
        sketch.stroke(path, view.gauge.disc(), blend(kBlack, kWhite, 0.5), Cap::butt);
    sketch.stroke(path, width, colour, Cap::butt);
    return sketch.finish();
}

Fill guide_dots(const View& view, Colour colour) {
    const Polyline line = route_path(view).transformed(view.to_page).flattened();
    const double radius = std::clamp(view.gauge.path() / 26, 0.8, 2.2);
    std::vector<Box> taken;
    taken.reserve(view.puzzle.labels.size() + 1);
    for (const Label& label : view.puzzle.labels)
        taken.push_back(
            Box::around(view.to_page(heart_of(view, label.cell)), {}).inset(-0.4 * view.gauge.disc()));
    if (const CentreRoom& room = view.puzzle.board->centre_room; !room.cells.empty())
        taken.push_back(view.to_page(room_floor(room, view.gauge)));
    Path dots;
    for (const Point point : divided(line, 1 + static_cast<int>(length_of(line) / (5.5 * radius)))) {
        if (std::ranges::none_of(
                taken, [&](const Box& box) { return distance(box.centre(), point) < box.width / 2; }))
            dots.add_circle(point, radius);
    }
    return {std::move(dots), colour};
}

}  // namespace mazebook

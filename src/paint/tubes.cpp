// Every corridor is stroked wide in ink, and then narrower in the colour of its floor.
#include "paint/tubes.h"

#include <algorithm>
#include <numeric>

#include "paint/corridor.h"
#include "paint/cut_walls.h"
#include "paint/sketch.h"

namespace mazebook {
namespace {

struct CentreLines {
    Path rounded;
    Path mouths;  // cut square, so that a gap stays open
    Path sills;   // just across them, where ink and floor that end on one line would leave a hairline
};

bool has_door(const View& view, Cell cell) {
    return std::ranges::count(view.puzzle.ways_in, cell, &End::cell) > 0;
}

// A stroke along this, `across` wide in the grid's units, covers the room's floor.
struct RoomStroke {
    Path path;
    double across = 0;
};

RoomStroke room_stroke(const CentreRoom& room, const Gauge& gauge) {
    const Box floor = room_floor(room, gauge);
    RoomStroke stroke{.across = room.round ? floor.width : std::min({1.2, floor.width, floor.height})};
    const Box core = floor.inset(stroke.across / 2);
    if (core.width < 0.02 && core.height < 0.02) {
        // A line of no length is not drawn everywhere.
        stroke.path.add_polyline({core.centre(), core.centre() + Point{0.01, 0}});
        return stroke;
    }
    stroke.path.add_box(core);
    for (int row = 1; row < core.height; ++row)
        stroke.path.add_polyline({{core.x, core.y + row}, {core.right(), core.y + row}});
    return stroke;
}

void add_cell(CentreLines& lines, const View& view, Cell cell) {
    const Grid& grid = view.grid();
    const SideSet passages = view.puzzle.maze.passages(cell);
    if (const CentreRoom& room = view.puzzle.board->centre_room; room.holds(cell)) {
        for (SideSet sides = passages; sides != 0; sides = without_first(sides)) {
            const Edge door{cell, first_side(sides)};
            if (room.holds(grid.neighbour(cell, door.side))) continue;
            lines.rounded.move_to(grid.middle(door));
            add_way_in(lines.rounded, grid, door);
            lines.rounded.line_to(room.box.centre());
        }
        return;
    }
    // The route passes through the very middle of an end's cell, so its corridors do too.
    const bool spokes = view.is_end(cell) || has_door(view, cell) || view.puzzle.maze.is_dead_end(cell);
    for (SideSet from = passages; from != 0; from = without_first(from)) {
        const Edge edge{cell, first_side(from)};
        if (spokes) {
            lines.rounded.move_to(grid.middle(edge));
            add_way_in(lines.rounded, grid, edge);
        }
        for (SideSet to = without_first(from); to != 0 && !spokes; to = without_first(to)) {
            lines.rounded.move_to(grid.middle(edge));
            add_bend(lines.rounded, grid, edge, first_side(to));
        }
    }
    // A cut cell or an octagon may be so large that the bends of a junction would leave a speck between them.
    if (!spokes && (grid.cutout() != nullptr || grid.side_count(cell) > 6) && std::popcount(passages) > 2) {
        const Point middle = middle_of_bends(grid, cell, passages);
        lines.rounded.add_polyline({middle, middle + Point{0.01, 0}});
    }
    // In a hollow of the outline, a mouth that began on the line would not reach it at its two sides.
    const double lip = grid.cutout() == nullptr ? 0 : rim_of(view) / 2;
    for (int side = 0; side < grid.side_count(cell); ++side) {
        if (grid.neighbour(cell, side) != kNoCell || !view.is_gap({cell, side})) continue;
        lines.mouths.move_to(grid.middle({cell, side}) + grid.outward({cell, side}) * lip);
        if (lip > 0) lines.mouths.line_to(grid.middle({cell, side}));
        add_way_in(lines.mouths, grid, {cell, side});
        const double outline =
            view.gauge.wall / view.gauge.scale + (grid.cutout() == nullptr ? 0 : rim_of(view) + 0.08);
        lines.sills.move_to(grid.middle({cell, side}) + grid.outward({cell, side}) * (0.04 + outline));
        lines.sills.line_to(grid.middle({cell, side}) - grid.outward({cell, side}) * 0.04);
    }
}

// From a side of a cell with two passages, through it and as many more such cells as are still `waiting`.
void add_corridor(Path& path, const View& view, Edge entered, std::vector<bool>& waiting) {
    const Grid& grid = view.grid();
    path.move_to(grid.middle(entered));
    for (bool in_run = false;;) {
        waiting[entered.cell] = false;
        const int side = first_side(view.puzzle.maze.passages(entered.cell) ^ side_bit(entered.side));
        const Edge next{grid.neighbour(entered.cell, side), grid.back(entered.cell, side)};
        const bool goes_on = waiting[next.cell] && view.puzzle.maze.is_open(next);
        // A straight run is drawn when it ends, as one line.
        const bool straight = runs_straight(grid, entered, side);
        if (in_run && !straight) path.line_to(grid.middle(entered));
        if (!straight || !goes_on) add_bend(path, grid, entered, side);
        if (!goes_on) return;
        in_run = straight;
        entered = next;
    }
}

CentreLines centre_lines(const View& view, const std::vector<Cell>& cells) {
    const Maze& maze = view.puzzle.maze;
    CentreLines lines;
    std::vector<bool> waiting(view.grid().cell_count());
    for (const Cell cell : cells) {
        waiting[cell] = std::popcount(maze.passages(cell)) == 2 && !view.is_end(cell) &&
                        !has_door(view, cell) && !view.puzzle.board->centre_room.holds(cell);
        if (!waiting[cell]) add_cell(lines, view, cell);
    }
    // Corridors are begun at their ends; only a ring, or a stretch between two tunnels, has none.
    for (const bool anywhere : {false, true}) {
        for (const Cell cell : cells) {
            for (SideSet sides = maze.passages(cell); sides != 0 && waiting[cell];
                 sides = without_first(sides)) {
                const Edge edge{cell, first_side(sides)};
                if (anywhere || !waiting[view.grid().neighbour(cell, edge.side)])
                    add_corridor(lines.rounded, view, edge, waiting);
            }
        }
    }
    return lines;
}

// A corridor that narrowed as it met a bridge would look like a dead end.
void add_tunnels(Path& path, const View& view) {
    for (Cell cell = 0; cell < view.grid().cell_count(); ++cell) {
        if (!view.puzzle.maze.is_crossing(cell)) continue;
        const Point across = turned(view.grid().outward({cell, first_side(view.puzzle.maze.passages(cell))}));
        path.add_polyline({view.grid().centre(cell) - across * 0.5, view.grid().centre(cell) + across * 0.5});
    }
}

// The corridors beneath reach into the bridge, so its floor and rails are drawn again.
Path bridge_lines(const View& view, const std::vector<Cell>& cells, double offset, double half_length) {
    Path lines;
    for (const Cell cell : cells) {
        if (!view.puzzle.maze.is_crossing(cell)) continue;
        const Point along = view.grid().outward({cell, first_side(view.puzzle.maze.passages(cell))});
        const Point middle = view.grid().centre(cell) + turned(along) * offset;
        lines.move_to(middle - along * half_length);
        lines.line_to(middle + along * half_length);
    }
    return lines;
}

}  // namespace

Box room_floor(const CentreRoom& room, const Gauge& gauge) {
    const double path = gauge.path() / gauge.scale;
    const double least = std::min(room.box.width, room.box.height);
    return room.box.inset(std::clamp((1 - path) / 2, 0.0, std::max(0.0, (least - path) / 2)));
}

double bridge_reach(const Gauge& gauge) { return gauge.tube() / 2 / gauge.scale; }

Figure tube_figure(const View& view, Colour colour, const std::vector<Tint>& floors) {
    const Gauge& gauge = view.gauge;
    Sketch sketch(view, 180);
    const auto lay = [&](const CentreLines& lines, double width, Colour ink) {
        sketch.stroke(lines.rounded, width, ink, Cap::round);
        sketch.stroke(lines.mouths, width, ink, Cap::butt);
    };
    const double floor = std::max(gauge.path(), gauge.tube() / 4);

    std::vector<Cell> cells(view.grid().cell_count());
    std::iota(cells.begin(), cells.end(), 0);
    CentreLines all = centre_lines(view, cells);
    add_tunnels(all.rounded, view);
    if (view.grid().cutout() != nullptr) sketch_outline(sketch, view, colour);
    const CentreRoom& room = view.puzzle.board->centre_room;
    const RoomStroke room_lines = room.cells.empty() ? RoomStroke{} : room_stroke(room, gauge);
    lay(all, gauge.tube(), colour);
    sketch.stroke(room_lines.path, room_lines.across * gauge.scale + gauge.tube() - floor, colour);
    lay(all, floor, kWhite);
    sketch.stroke(room_lines.path, room_lines.across * gauge.scale, kWhite);
    sketch.stroke(all.sills, floor, kWhite, Cap::butt);
    for (const Tint& tint : floors) lay(centre_lines(view, tint.cells), floor, tint.colour);
    for (const Tint& tint : floors)
        sketch.stroke(bridge_lines(view, tint.cells, 0, 0.4), floor, tint.colour, Cap::butt);

    const double rail = (floor + gauge.tube()) / 4 / gauge.scale;
    for (const double offset : {-rail, rail}) {
        sketch.stroke(bridge_lines(view, cells, offset, 0.47), (gauge.tube() - floor) / 2, colour, Cap::butt);
    }
    return sketch.finish();
}

}  // namespace mazebook

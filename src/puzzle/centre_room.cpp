#include "puzzle/centre_room.h"

#include <limits>
#include <numbers>

#include "base/disjoint_sets.h"

namespace mazebook {
namespace {

constexpr double kRoomSlack = 1e-6;

template <class Test>
std::vector<Cell> cells_where(const Grid& grid, Test test) {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (test(cell)) cells.push_back(cell);
    }
    return cells;
}

// Outward from the cells in `queue`, with the step by which each other cell is first reached.
template <class Visit>
void spread(const Grid& grid, std::vector<Cell> queue, Visit visit) {
    std::vector<bool> seen(grid.cell_count());
    for (const Cell cell : queue) seen[cell] = true;
    for (std::size_t at = 0; at < queue.size(); ++at) {
        for (SideSet sides = grid.inner_sides()[queue[at]]; sides != 0; sides = without_first(sides)) {
            const Edge step{queue[at], first_side(sides)};
            const Cell next = grid.neighbour(step.cell, step.side);
            if (seen[next] || !visit(step, next)) continue;
            seen[next] = true;
            queue.push_back(next);
        }
    }
}

// The middle of a crescent's box is at its edge, and that of a ring is in its hole.
Cell deep_cell(const Grid& grid, Cell middle, Cell start) {
    std::vector<int> depths(grid.cell_count());
    spread(grid, cells_where(grid, [&](Cell cell) { return grid.on_border(cell); }),
           [&](Edge step, Cell next) {
               depths[next] = depths[step.cell] + 1;
               return true;
           });
    depths[start] = -1;
    const int deepest = std::ranges::max(depths);
    return std::ranges::min(cells_where(grid, [&](Cell cell) { return depths[cell] == deepest; }), {},
                            [&](Cell cell) { return distance(grid.centre(cell), grid.centre(middle)); });
}

// The squares of a block that is `side` across, or one more where that puts it in the very middle.
std::vector<Cell> block_around(const Grid& grid, Cell finish, int side) {
    const auto cells_along = [&](int whole) {
        return grid.is_rectangle() && whole >= 7 && (whole - side) % 2 != 0 ? side + 1 : side;
    };
    const int columns = cells_along(grid.size().columns);
    const int rows = cells_along(grid.size().rows);
    const Point toward = grid.bounds().centre() - grid.centre(finish);
    const Point middle = grid.centre(finish) + Point{columns % 2 == 0 ? std::copysign(0.5, toward.x) : 0,
                                                     rows % 2 == 0 ? std::copysign(0.5, toward.y) : 0};
    const Box block = Box::around(middle, {1.0 * columns, 1.0 * rows});
    return cells_where(grid, [&](Cell cell) { return block.contains(grid.centre(cell)); });
}

// The triangles of a hexagon, about whichever of the finish's corners is nearest the middle.
std::vector<Cell> hexagon_around(const Grid& grid, Cell finish, int rows) {
    const auto corner = [&](int side) { return grid.corner(grid.corners_of({finish, side})[0]); };
    const Point middle = std::ranges::min({corner(0), corner(1), corner(2)}, {}, [&](Point point) {
        return distance(point, grid.bounds().centre());
    });
    return cells_where(grid, [&](Cell cell) {
        const Point apart = grid.centre(cell) - middle;
        return std::abs(apart.y) < rows &&
               std::numbers::sqrt3 * std::abs(apart.x) + std::abs(apart.y) < 2 * rows;
    });
}

// A room about that far across, in the grid's units.
std::vector<Cell> room_cells(const Grid& grid, Cell finish, int across) {
    if (across <= 1) return {finish};
    if (grid.kind() == GridKind::square) return block_around(grid, finish, across);
    if (grid.kind() == GridKind::triangle && grid.cutout() == nullptr)
        return hexagon_around(grid, finish, across / 2);
    // Whole rings of neighbours.
    const double pitch = grid.type().pitch;
    const double rings = std::floor((across + 0.9) / (2 * pitch));
    const double reach = grid.kind() == GridKind::circle ? std::floor((across + 1) / 2.0)
                         : grid.kind() == GridKind::hex  ? rings * pitch + kRoomSlack
                                                         : across / 2.0 + 0.5 * pitch;
    return cells_where(grid,
                       [&](Cell cell) { return distance(grid.centre(cell), grid.centre(finish)) < reach; });
}

// The room is one piece, and so is the maze around it.
bool is_whole(const Grid& grid, const CentreRoom& room) {
    if (!room.holds(room.finish) ||
        std::ranges::any_of(room.cells, [&](Cell cell) { return grid.on_border(cell); }))
        return false;
    DisjointSets parts(grid.cell_count());
    int count = grid.cell_count();
    for (const Edge edge : grid.inner_edges()) {
        const Cell other = grid.neighbour(edge.cell, edge.side);
        if (room.holds(edge.cell) == room.holds(other) && parts.join(edge.cell, other)) --count;
    }
    return count == 2;
}

std::vector<Segment> walls_around(const Grid& grid, const CentreRoom& room) {
    std::vector<Segment> walls;
    for (const Cell cell : room.cells) {
        for (int side = 0; side < grid.side_count(cell); ++side) {
            if (room.holds(grid.neighbour(cell, side))) continue;
            const auto [from, to] = grid.corners_of({cell, side});
            add_segments(walls, {grid.corner(from), grid.middle({cell, side}), grid.corner(to)});
        }
    }
    if (grid.cutout() == nullptr) return walls;
    for (const FixedWall& wall : grid.cutout()->fixed_walls) {
        if (room.holds(wall.first) != room.holds(wall.second)) add_segments(walls, wall.line);
    }
    return walls;
}

void measure_room(CentreRoom& room, const Grid& grid) {
    room.round = grid.kind() != GridKind::square || grid.cutout() != nullptr;
    room.box = Box::around(grid.centre(room.finish), {});
    for (const Cell cell : room.cells) room.box = room.box.including(grid.centre(cell));
    if (!room.round) {
        room.box = room.box.inset(-0.5);
        return;
    }
    double squared = std::numeric_limits<double>::infinity();
    for (const Segment& wall : walls_around(grid, room))
        squared = std::min(squared, wall.squared_distance(room.box.centre()));
    const double radius =
        room.cells.size() == 1 && grid.on_border(room.finish) ? grid.room(room.finish) : std::sqrt(squared);
    room.box = Box::around(room.box.centre(), {2 * radius, 2 * radius});
}

}  // namespace

CentreRoom centre_room_in(const Grid& grid, Cell middle, Cell start) {
    CentreRoom room{.finish = deep_cell(grid, middle, start)};
    const double span = std::min(grid.bounds().width, grid.bounds().height);
    const int wished = span < 4.5 ? 1 : std::max(2, static_cast<int>(std::lround(span / 5)));
    for (int across = wished; across >= 1; --across) {
        room.cells = room_cells(grid, room.finish, across);
        if (is_whole(grid, room)) break;
    }
    measure_room(room, grid);
    return room;
}

std::vector<Cell> cells_around(const Grid& grid, const CentreRoom& room) {
    std::vector<Cell> cells = room.cells;
    spread(grid, room.cells, [&](Edge /*step*/, Cell next) {
        cells.push_back(next);
        return false;
    });
    return cells;
}

void wall_off(Maze& maze, const CentreRoom& room, Random& random) {
    if (room.cells.empty()) return;
    const Grid& grid = maze.grid();
    const auto across = [&](Edge edge) { return grid.neighbour(edge.cell, edge.side); };
    DisjointSets parts(grid.cell_count());
    std::vector<Edge> walls;
    std::vector<Edge> doors;
    for (const Edge edge : grid.inner_edges()) {
        if (room.holds(edge.cell) || room.holds(across(edge))) {
            if (room.holds(edge.cell) != room.holds(across(edge))) doors.push_back(edge);
            maze.close(edge);
        } else if (maze.is_open(edge)) {
            parts.join(edge.cell, across(edge));
        } else {
            walls.push_back(edge);
        }
    }
    spread(grid, {room.finish}, [&](Edge step, Cell next) {
        if (!room.holds(next)) return false;
        maze.open(step);
        return parts.join(step.cell, next);
    });
    // Doors come last, so there is a second only where a room of one cell cuts a thin maze in two.
    random.shuffle(walls);
    random.shuffle(doors);
    walls.insert(walls.end(), doors.begin(), doors.end());
    for (const Edge wall : walls) {
        if (parts.join(wall.cell, across(wall))) maze.open(wall);
    }
}

void open_inner_walls(Maze& maze, const CentreRoom& room) {
    for (const Cell cell : room.cells) {
        for (int side = 0; side < maze.grid().side_count(cell); ++side) {
            if (room.holds(maze.grid().neighbour(cell, side))) maze.open({cell, side});
        }
    }
}

}  // namespace mazebook

#include "puzzle/kinds/starts.h"

#include <algorithm>
#include <limits>

#include "base/exact.h"
#include "puzzle/puzzle.h"

namespace mazebook {
namespace {

// The side of the page that the start is on.
Point facing_of(const Grid& grid, const End& start) {
    const Point out = grid.outward({start.cell, *start.gap});
    if (std::abs(out.x) > std::abs(out.y) + 0.3) return {out.x < 0 ? -1.0 : 1.0, 0};
    return {0, out.y < 0 ? -1.0 : 1.0};
}

std::vector<Edge> doors_all_round(const Board& board, int count) {
    const Grid& grid = board.grid;
    std::vector<Edge> doors;
    doors.reserve(count);
    for (int number = 0; number < count; ++number) {
        const Point way = bearing(static_cast<double>(number) / count);
        doors.push_back(std::ranges::max(board.doors, {}, [&](Edge door) {
            return dot(unit(grid.middle(door) - grid.bounds().centre()), way);
        }));
    }
    return doors;
}

// Evenly across the start's side, from the left or the top.
std::vector<Edge> doors_in_a_row(const Board& board, int count) {
    const Grid& grid = board.grid;
    const Point facing = facing_of(grid, board.fixed_ends->start);
    const Point along{std::abs(facing.y), std::abs(facing.x)};
    const auto from_middle = [&](Edge door, Point way) {
        return dot(grid.middle(door) - grid.bounds().centre(), way);
    };
    const double depth = std::abs(dot({grid.bounds().width, grid.bounds().height}, facing));
    std::vector<Edge> row = board.doors;
    std::erase_if(row, [&](Edge door) {
        return dot(grid.outward(door), facing) < 0.45 || from_middle(door, facing) < -0.15 * depth;
    });
    if (row.empty()) return {};
    const auto [first, last] =
        std::ranges::minmax(row, {}, [&](Edge door) { return from_middle(door, along); });
    const double low = from_middle(first, along);
    const double span = from_middle(last, along) - low;
    std::vector<Edge> doors;
    doors.reserve(count);
    for (int number = 0; number < count; ++number) {
        const double wanted = low + span * (number + 0.2) / (count - 0.6);
        doors.push_back(std::ranges::min(row, {}, [&](Edge door) {
            return std::abs(from_middle(door, along) - wanted) - 0.05 * from_middle(door, facing);
        }));
    }
    return doors;
}

bool are_apart(const Grid& grid, const std::vector<Edge>& doors) {
    // Each needs room for its letter.
    const double least = std::max(1.5, 0.4 * grid.bounds().width / static_cast<double>(doors.size()));
    for (auto door = doors.begin(); door != doors.end(); ++door) {
        const auto is_near = [&](Edge other) {
            return other.cell == door->cell || distance(grid.middle(other), grid.middle(*door)) < least;
        };
        if (std::any_of(doors.begin(), door, is_near)) return false;
    }
    return true;
}

// The maze as a forest with a tree for each entrance, the right one first. Branches are moved from tree to
// tree whole, one wall opened and one closed, which keeps the carving's texture.
class Territories {
public:
    explicit Territories(Puzzle& puzzle)
        : puzzle_(puzzle),
          maze_(puzzle.maze),
          grid_(puzzle.maze.grid()),
          route_(puzzle.route),
          roots_{puzzle.route.front()},
          needed_(static_cast<int>(puzzle.route.size() + 1) / 2) {}

    // False if it cannot be parted from the route and the other entrances.
    bool part(Cell entrance) {
        survey();
        for (Cell cell = entrance; std::ranges::count(route_, cell) == 0 && tree_.depths[cell] > 0;
             cell = tree_.entries[cell].cell) {
            if (!is_plain_wall(puzzle_, tree_.entries[cell])) continue;
            maze_.close(tree_.entries[cell]);
            roots_.push_back(entrance);
            return true;
        }
        return false;
    }

    // Until every wrong entrance leads half as deep as the route is long. Each graft deepens the shallowest.
    bool deepen() {
        constexpr int kMostGrafts = 30;
        for (int graft = 0; graft < kMostGrafts * std::ssize(roots_); ++graft) {
            survey();
            const Cell root = *std::ranges::min_element(roots_.begin() + 1, roots_.end(), {},
                                                        [&](Cell cell) { return cells_[cell].height; });
            if (cells_[root].height >= needed_) return true;
            if (!graft_onto(root)) return false;
        }
        return false;
    }

private:
    struct Holding {
        Cell root = kNoCell;
        int height = 0;
        Cell deepest_child = kNoCell;
        bool kept = false;  // on the route, or on the way by which a wrong entrance gets its depth
    };

    void survey() {
        tree_ = search_from(maze_, roots_, {});
        cells_.assign(grid_.cell_count(), {});
        for (const Cell cell : tree_.order)
            cells_[cell].root = tree_.depths[cell] == 0 ? cell : cells_[tree_.entries[cell].cell].root;
        for (auto cell = tree_.order.rbegin(); tree_.depths[*cell] > 0; ++cell) {
            Holding& parent = cells_[tree_.entries[*cell].cell];
            if (parent.height > cells_[*cell].height) continue;
            parent.height = cells_[*cell].height + 1;
            parent.deepest_child = *cell;
        }
        for (const Cell cell : route_) cells_[cell].kept = true;
        for (auto root = roots_.begin() + 1; root != roots_.end(); ++root) {
            for (Cell cell = *root; cell != kNoCell && tree_.depths[cell] <= needed_;
                 cell = cells_[cell].deepest_child)
                cells_[cell].kept = true;
        }
    }

    bool graft_onto(Cell root) {
        Edge best;
        double best_score = -std::numeric_limits<double>::infinity();
        for (const Cell cell : tree_.order) {
            if (cells_[cell].root != root) continue;
            const auto walls = static_cast<SideSet>(grid_.inner_sides()[cell] & ~maze_.passages(cell));
            for (SideSet sides = walls; sides != 0; sides = without_first(sides)) {
                const Edge wall{cell, first_side(sides)};
                const Cell other = grid_.neighbour(cell, wall.side);
                const Holding& branch = cells_[other];
                const int depth = tree_.depths[cell] + 1 + branch.height;
                // A branch of its own tree may hold this very cell, unless the cell is kept.
                if (branch.kept || depth <= cells_[root].height ||
                    (branch.root == root && !cells_[cell].kept) || !is_plain_wall(puzzle_, wall) ||
                    !is_plain_wall(puzzle_, tree_.entries[other]))
                    continue;
                // Heading for the finish makes it tempting, and keeps it out of corners.
                const double score = std::min(depth, needed_) -
                                     0.5 * distance(grid_.centre(other), grid_.centre(route_.back()));
                if (score <= best_score) continue;
                best_score = score;
                best = wall;
            }
        }
        if (best.cell == kNoCell) return false;
        maze_.close(tree_.entries[grid_.neighbour(best.cell, best.side)]);
        maze_.open(best);
        return true;
    }

    const Puzzle& puzzle_;
    Maze& maze_;
    const Grid& grid_;
    const std::vector<Cell>& route_;
    std::vector<Cell> roots_;
    int needed_;
    SearchTree tree_;
    std::vector<Holding> cells_;
};

}  // namespace

Footprint Starts::footprint(const Footprint& plain, GridSize /*size*/) const {
    Footprint own = plain;
    own.side_marks = plain.side_marks || setting_.all_round;
    return own;
}

bool Starts::alter(Puzzle& puzzle, int variant, Random& /*random*/) const {
    const Board& board = *puzzle.board;
    const bool all_round = setting_.all_round;
    const std::vector<Edge> doors =
        all_round ? doors_all_round(board, count()) : doors_in_a_row(board, count());
    const auto is_unfit = [&](Edge door) {
        return door.cell == puzzle.ends->finish.cell || puzzle.maze.is_crossing(door.cell) ||
               board.room.holds(door.cell);
    };
    if (doors.empty() || !are_apart(board.grid, doors) || std::ranges::any_of(doors, is_unfit)) return false;

    const bool reversed =
        setting_.right_to_left && !all_round && facing_of(board.grid, puzzle.ends->start).x == 0;
    for (int number = 0; number < count(); ++number) {
        const Edge door = doors[reversed ? count() - 1 - number : number];
        puzzle.entrances.push_back({{door.cell, door.side}, setting_.letters[number]});
    }
    puzzle.ends->start = {doors[variant].cell, doors[variant].side};
    puzzle.solve();
    Territories territories(puzzle);
    for (const Edge door : doors) {
        if (door != doors[variant] && !territories.part(door.cell)) return false;
    }
    if (!territories.deepen()) return false;
    puzzle.solve();
    return true;
}

}  // namespace mazebook

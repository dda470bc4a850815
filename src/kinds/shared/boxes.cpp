#include "kinds/shared/boxes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "puzzle/puzzle.h"
#include "puzzle/refusals.h"
#include "puzzle/sizing.h"

namespace mazebook {
namespace {

// Begins as a shortest route, and is changed a stretch at a time. A walk that only grows at its tip would
// seldom come to the finish at just the right length.
class Wanderer {
public:
    Wanderer(const Grid& grid, bool spaced, Random& random)
        : grid_(grid), spaced_(spaced), random_(random), taken_(grid.cell_count()) {}

    int steps_between(Cell a, Cell b) const {
        const int columns = grid_.size().columns;
        return std::abs(a % columns - b % columns) + std::abs(a / columns - b / columns);
    }

    // Empty if it did not come to that many cells.
    std::vector<Cell> route(Cell start, Cell finish, int length) {
        route_ = {start};
        taken_[start] = true;
        extend(route_, finish, steps_between(start, finish));
        taken_[finish] = true;
        route_.push_back(finish);
        for (int change = 0; change < 40 * length || std::ssize(route_) != length; ++change) {
            if (change == 120 * length) return {};
            reroute(length);
        }
        return route_;
    }

private:
    bool is_free(Cell cell, Cell from, Cell goal, int steps_left) const {
        if (cell == kNoCell || cell == goal || taken_[cell] || steps_between(cell, goal) > steps_left)
            return false;
        if (!spaced_) return true;
        for (int side = 0; side < 4; ++side) {
            const Cell other = grid_.neighbour(cell, side);
            if (other == kNoCell || other == from) continue;
            if (other == goal ? steps_left > 1 : taken_[other]) return false;
        }
        return true;
    }

    // Takes the cells between the path's end and the goal, which is to be just that many steps on.
    bool extend(std::vector<Cell>& path, Cell goal, int steps) {
        const Cell from = path.back();
        if (steps == 1) return steps_between(from, goal) == 1;
        const int first = random_.below(4);
        const int turn = random_.chance(0.5) ? 1 : 3;
        for (int tried = 0; tried < 4; ++tried) {
            const Cell next = grid_.neighbour(from, (first + tried * turn) % 4);
            if (!is_free(next, from, goal, steps - 1)) continue;
            taken_[next] = true;
            path.push_back(next);
            if (extend(path, goal, steps - 1)) return true;
            taken_[next] = false;
            path.pop_back();
        }
        return false;
    }

    void reroute(int length) {
        constexpr int kLongestStretch = 7;
        const int cells = static_cast<int>(route_.size());
        const int span = 1 + random_.below(std::min(kLongestStretch, cells - 1));
        const auto first = route_.begin() + random_.below(cells - span);
        const auto last = first + span;
        // Shrinking now and then lets the slack move to another part of the route.
        const int steps = span + (cells < length ? 2 * random_.below(2) : random_.chance(0.2) ? -2 : 0);
        if (steps < 1 || (spaced_ && span == 1)) return;
        for (auto at = first + 1; at != last; ++at) taken_[*at] = false;
        std::vector<Cell> stretch{*first};
        if (extend(stretch, *last, steps)) {
            route_.insert(route_.erase(first, last), stretch.begin(), stretch.end());
        } else {
            for (auto at = first + 1; at != last; ++at) taken_[*at] = true;
        }
    }

    const Grid& grid_;
    bool spaced_;
    Random& random_;
    std::vector<bool> taken_;
    std::vector<Cell> route_;
};

// Every route of one board has the same length. It is over the shortest, so it must lead away from the
// finish.
std::vector<Cell> wandering_route(const Board& board, BoxPuzzle::RouteRule rule, Random& random) {
    const auto [columns, rows] = board.grid.size();
    const auto& [start, finish] = *board.fixed_ends;
    Wanderer wanderer(board.grid, rule.spaced, random);
    const int shortest = wanderer.steps_between(start.cell, finish.cell) + 1;
    // To turn back and forth again, a spaced route needs five rows or columns.
    const bool can_wander = !rule.spaced || std::max(columns, rows) >= 5;
    const int detours = can_wander ? std::max(1, (columns * rows * rule.percent / 100 - shortest) / 2) : 0;
    return wanderer.route(start.cell, finish.cell, shortest + 2 * detours);
}

}  // namespace

bool BoxPuzzle::fits(const Sizing& sizing, GridSize size) const {
    if (std::min(size.columns, size.rows) < 3 || std::max(size.columns, size.rows) > kMostBoxesInLine)
        return false;
    const std::shared_ptr<const Board> board = sizing.at(size).lazy_board->board();
    Random random;
    for (int tried = 0; tried < 20; ++tried) {
        if (!wandering_route(*board, rule_, random).empty()) return true;
    }
    return false;
}

std::string BoxPuzzle::too_small(std::string_view size) const {
    return fmt::format("size {} has too few boxes for {} to offer a choice of ways", size, wording().subject);
}

std::vector<Remedy> BoxPuzzle::remedies(std::optional<GridSize> size) const {
    const auto [columns, rows] = size.value_or(usual_size().value());
    std::vector<Remedy> remedies;
    for (const GridSize other :
         {GridSize{std::max(3, columns), std::max(3, rows)}, {3, 5}, {5, 3}, {3, 4}, {4, 3}, {3, 3}})
        remedies.push_back(use_size(GridKind::square, other));
    return remedies;
}

std::optional<Ends> BoxPuzzle::carve(Maze& maze, const Method& /*method*/, Random& /*random*/,
                                     StopToken /*stop*/) const {
    maze.open_all();
    return {};
}

bool BoxPuzzle::alter(Puzzle& puzzle, int /*variant*/, Random& random) const {
    puzzle.ends = puzzle.board->fixed_ends;
    puzzle.solve();
    puzzle.route = wandering_route(*puzzle.board, rule_, random);
    if (puzzle.route.empty()) return false;
    fill(puzzle, random);
    return true;
}

}  // namespace mazebook

#include "puzzle/board.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "grid/cutting.h"
#include "grid/exits.h"
#include "grid/silhouette.h"
#include "grid/tilings.h"
#include "puzzle/ends.h"
#include "puzzle/kind.h"

namespace mazebook {
namespace {

// A gap at the top or bottom is best, since its arrow takes no width from the maze.
std::vector<Edge> doors_among(const Grid& grid, const std::vector<Edge>& exits) {
    std::vector<Edge> doors;
    for (const Edge exit : exits) {
        if (doors.empty() || doors.back().cell != exit.cell) doors.push_back(exit);
        if (std::abs(grid.outward(exit).y) > std::abs(grid.outward(doors.back()).y)) doors.back() = exit;
    }
    return doors;
}

// Unless that leaves too few.
void keep_upright_doors(Board& board) {
    std::vector<Edge> upright = board.doors;
    std::erase_if(upright, [&](Edge door) { return opens_sideways(board.grid, door); });
    if (upright.size() >= 2) board.doors = std::move(upright);
}

void add_centre_room(Board& board) {
    End& finish = board.fixed_ends->finish;
    board.centre_room = centre_room_in(board.grid, finish.cell, board.fixed_ends->start.cell);
    finish.cell = board.centre_room.finish;
}

void repeat(Board& board, const Copies& copies) {
    const Grid& one = board.one_copy.emplace(std::move(board.grid));
    board.grid = one.repeated(copies.origins(one.kind(), one.bounds().extent()));
    if (board.fixed_ends) board.fixed_ends->finish.cell += (copies.count - 1) * one.cell_count();
}

bool needs_side_marks(const Board& board, const EndsChoice& choice) {
    const auto sideways = [&](Edge door) { return opens_sideways(board.grid, door); };
    if (!board.fixed_ends) return has_ends(choice) && std::ranges::any_of(board.doors, sideways);
    const auto end_sideways = [&](const End& end) { return end.gap && sideways({end.cell, *end.gap}); };
    return end_sideways(board.fixed_ends->start) || end_sideways(board.fixed_ends->finish);
}

std::vector<Doorway> outline_doors(const Board& board) {
    std::vector<Doorway> doors;
    if (board.grid.cutout() == nullptr || !board.fixed_ends) return doors;
    for (const End& end : {board.fixed_ends->start, board.fixed_ends->finish}) {
        if (end.gap)
            doors.push_back(
                {board.grid.middle({end.cell, *end.gap}), board.grid.outward({end.cell, *end.gap})});
    }
    return doors;
}

// `kept` marks the whole grid's cells that a shape of stair steps covers.
Cell cell_at(const Grid& grid, const std::vector<bool>& kept, bool is_shape, int number) {
    if (grid.cutout() != nullptr) return cut_cell_at(grid, number, is_shape);
    return kept[number] ? static_cast<Cell>(std::count(kept.begin(), kept.begin() + number, true)) : kNoCell;
}

End end_at(const Board& board, const std::vector<bool>& kept, bool is_shape, CellAddress address,
           const Place& place) {
    const Grid& grid = board.grid;
    const std::optional<int> number = cell_number(grid.kind(), grid.size(), address.column, address.row);
    const Cell cell = number ? cell_at(grid, kept, is_shape, *number) : kNoCell;
    if (cell == kNoCell) {
        throw Refusal(
            place,
            fmt::format("[{}, {}] is outside the {}", address.column, address.row, number ? "shape" : "maze"),
            "Choose another cell, or write ends: corners.");
    }
    const auto door = std::ranges::find(board.doors, cell, &Edge::cell);
    return door == board.doors.end() ? End{cell} : End{cell, door->side};
}

}  // namespace

bool BoardSpec::is_cut() const { return grid_type(grid).follows_outline || (shape && shape->is_smooth()); }

BoardSpec board_spec(const Recipe& recipe, GridSize size) {
    const MazeOptions& options = recipe.options;
    return {options.grid,
            size,
            recipe.shape,
            options.ends,
            options.cuts_corridors(),
            options.centre_room,
            options.upright_doors,
            recipe.copies(),
            recipe.board_maker()};
}

LazyBoard::LazyBoard(BoardSpec spec, const Places& places, bool keep_board) : spec_(std::move(spec)) {
    const std::shared_ptr<const Board> board = build(places);
    footprint_ = {board->grid.bounds(), board->grid.cell_count(), needs_side_marks(*board, spec_.ends),
                  outline_doors(*board)};
    if (keep_board) kept_ = board;
}

std::shared_ptr<const Board> LazyBoard::board() const {
    if (kept_) return kept_;
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const Board> board = in_use_.lock();
    if (!board) in_use_ = board = build({});
    return board;
}

std::shared_ptr<const Board> LazyBoard::build(const Places& places) const {
    if (spec_.maker != nullptr) return std::make_shared<Board>(spec_.maker->board(spec_.size));
    const GridKind kind = spec_.grid;
    if (grid_type(kind).cell_count(spec_.size) * spec_.copies.count > limits::kMazeCells) {
        throw Refusal(places.of("size"),
                      fmt::format("{} grids of this size are over the limit of {} cells in a maze",
                                  spec_.copies.count, with_commas(limits::kMazeCells)),
                      "Choose a smaller size.");
    }
    const bool cut = spec_.is_cut();
    if (cut && grid_type(kind).cell_count(spec_.size) > limits::kCutCells) {
        throw Refusal(
            places.of("size"),
            fmt::format("this size is over the limit of {} cells in a smooth outline or an organic grid",
                        with_commas(limits::kCutCells)),
            "Choose a smaller size.");
    }
    auto board = std::make_shared<Board>(
        Board{cut ? cut_grid(kind, spec_.size,
                             spec_.shape ? spec_.shape->picture_on(kind, spec_.size) : pebble(spec_.size),
                             spec_.cuts_corridors)
                  : grid_type(kind).build(spec_.size)});
    std::vector<bool> kept(board->grid.cell_count(), true);
    if (spec_.shape && !cut) {
        kept = spec_.shape->cover(board->grid);
        board->grid = board->grid.filtered(kept);
    }
    const std::vector<Edge> exits = find_exits(board->grid);
    board->doors = doors_among(board->grid, exits);
    if (board->doors.size() < 2) {
        throw ThinShape(places.of("shape"), "the shape is too thin to hold a maze",
                        "Use a solid picture, such as a silhouette, or a larger size.");
    }
    if (const auto* given = std::get_if<GivenEnds>(&spec_.ends)) {
        board->fixed_ends = {end_at(*board, kept, spec_.shape != nullptr, given->start, places.of("ends")),
                             end_at(*board, kept, spec_.shape != nullptr, given->finish, places.of("ends"))};
        if (board->fixed_ends->start.cell == board->fixed_ends->finish.cell) {
            throw Refusal(places.of("ends"),
                          "the start and the finish fall in one cell, as the outline has joined theirs",
                          "Choose cells that are farther apart.");
        }
    } else if (const auto* sides = std::get_if<SideEnds>(&spec_.ends)) {
        board->fixed_ends = side_ends(board->grid, exits, *sides);
    } else if (const EndsRule rule = std::get<EndsRule>(spec_.ends); rule == EndsRule::centre) {
        board->fixed_ends = centre_ends(board->grid, exits);
        if (spec_.centre_room) add_centre_room(*board);
    } else if (rule == EndsRule::corners || rule == EndsRule::reading) {
        board->fixed_ends = corner_ends(board->grid, exits, rule == EndsRule::reading);
    } else if (spec_.upright_doors) {
        keep_upright_doors(*board);
    }
    if (spec_.copies.count > 1) repeat(*board, spec_.copies);
    return board;
}

}  // namespace mazebook

#include "puzzle/arena.h"

#include <fmt/format.h>

#include <algorithm>

#include "grid/exits.h"
#include "grid/silhouette.h"
#include "puzzle/ends.h"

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

bool opens_sideways(const Grid& grid, Edge door) {
    const double across = grid.outward(door).x;
    const Box& bounds = grid.bounds();
    const double x = grid.middle(door).x;
    const double room = across < 0 ? x - bounds.x : bounds.right() - x;
    return std::abs(across) > 0.3 && room < 0.12 * bounds.width;
}

bool needs_side_marks(const Arena& arena, const EndsChoice& choice) {
    const auto sideways = [&](Edge door) { return opens_sideways(arena.grid, door); };
    if (!arena.fixed_ends) return has_ends(choice) && std::ranges::any_of(arena.doors, sideways);
    const auto end_sideways = [&](const End& end) { return end.gap && sideways({end.cell, *end.gap}); };
    return end_sideways(arena.fixed_ends->start) || end_sideways(arena.fixed_ends->finish);
}

// `kept` marks the whole grid's cells that the shape covers.
End end_at(const Arena& arena, const std::vector<bool>& kept, CellAddress address, const Place& place) {
    const Grid& grid = arena.grid;
    const std::optional<int> number = cell_number(grid.kind(), grid.size(), address.column, address.row);
    if (!number || !kept[*number]) {
        throw Refusal(
            place,
            fmt::format("[{}, {}] is outside the {}", address.column, address.row, number ? "shape" : "maze"),
            "Choose another cell, or write ends: corners.");
    }
    const auto cell = static_cast<Cell>(std::count(kept.begin(), kept.begin() + *number, true));
    const auto door = std::ranges::find(arena.doors, cell, &Edge::cell);
    return door == arena.doors.end() ? End{cell} : End{cell, door->side};
}

}  // namespace

Site::Site(const Recipe& recipe, GridSize size, const Places& places, bool keep_arena)
    : kind_(recipe.options.grid), size_(size), ends_(recipe.options.ends), shape_(recipe.shape) {
    const std::shared_ptr<const Arena> arena = build(places);
    footprint_ = {arena->grid.bounds(), arena->grid.cell_count(), needs_side_marks(*arena, ends_)};
    if (keep_arena) kept_ = arena;
}

std::shared_ptr<const Arena> Site::arena() const {
    if (kept_) return kept_;
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const Arena> arena = in_use_.lock();
    if (!arena) in_use_ = arena = build({});
    return arena;
}

std::shared_ptr<const Arena> Site::build(const Places& places) const {
    auto arena = std::make_shared<Arena>(Arena{grid_type(kind_).build(size_)});
    std::vector<bool> kept(arena->grid.cell_count(), true);
    if (shape_) {
        kept = shape_->cover(arena->grid);
        arena->grid = arena->grid.filtered(kept);
    }
    const std::vector<Edge> exits = find_exits(arena->grid);
    arena->doors = doors_among(arena->grid, exits);
    if (arena->doors.size() < 2) {
        throw Refusal(places.of("shape"), "the shape is too thin to hold a maze",
                      "Use a solid picture, such as a silhouette, or a larger size.");
    }
    if (const auto* given = std::get_if<GivenEnds>(&ends_)) {
        arena->fixed_ends = {end_at(*arena, kept, given->start, places.of("ends")),
                             end_at(*arena, kept, given->finish, places.of("ends"))};
    } else if (std::get<EndsRule>(ends_) == EndsRule::corners) {
        arena->fixed_ends = corner_ends(arena->grid, exits);
    } else if (std::get<EndsRule>(ends_) == EndsRule::centre) {
        arena->fixed_ends = centre_ends(arena->grid, exits);
    }
    return arena;
}

}  // namespace mazebook

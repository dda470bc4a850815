#include "maze/maze.h"

#include "base/random.h"

namespace mazebook {

void Maze::dig_tunnel(Edge edge) {
    const int opposite = (edge.side + 2) % 4;
    crossings_.resize(cells_.size());
    crossings_[edge.cell] = true;
    cells_[grid_->neighbour(edge.cell, edge.side)] |= side_bit(opposite);
    cells_[grid_->neighbour(edge.cell, opposite)] |= side_bit(edge.side);
}

void Maze::add_stair(Cell one, Cell other) {
    stairs_.resize(cells_.size(), kNoCell);
    stairs_[one] = other;
    stairs_[other] = one;
}

Edge Maze::passage_between(Cell from, Cell to) const {
    SideSet sides = passages(from);
    while (sides != 0 && beyond(from, first_side(sides)) != to) sides = without_first(sides);
    static_assert(first_side(0) == kNoSide);
    return {from, first_side(sides)};
}

int Maze::dead_end_count() const {
    int count = 0;
    for (Cell cell = 0; cell < grid_->cell_count(); ++cell)
        count += is_dead_end(cell) && stair_from(cell) == kNoCell ? 1 : 0;
    return count;
}

std::uint64_t Maze::digest() const {
    auto digest = static_cast<std::uint64_t>(grid_->kind());
    // Only a square is a crossing, so no side of its own has this bit.
    constexpr unsigned kCrossing = 0x80;
    for (Cell cell = 0; cell < grid_->cell_count(); ++cell)
        digest = scrambled(digest + 1 + cells_[cell] + (is_crossing(cell) ? kCrossing : 0));
    for (const Cell other : stairs_) digest = scrambled(digest + 2 + other);
    return digest;
}

}  // namespace mazebook

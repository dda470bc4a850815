#include "maze/maze.h"

#include "base/random.h"

namespace mazebook {

void Maze::dig_tunnel(Edge edge) {
    const int opposite = (edge.side + 2) % 4;
    cells_[edge.cell] |= kCrossing;
    cells_[grid_->neighbour(edge.cell, edge.side)] |= side_bit(opposite);
    cells_[grid_->neighbour(edge.cell, opposite)] |= side_bit(edge.side);
}

Edge Maze::passage_between(Cell from, Cell to) const {
    SideSet sides = passages(from);
    while (without_first(sides) != 0 && beyond(from, first_side(sides)) != to) sides = without_first(sides);
    return {from, first_side(sides)};
}

int Maze::dead_end_count() const {
    int count = 0;
    for (Cell cell = 0; cell < grid_->cell_count(); ++cell) count += is_dead_end(cell) ? 1 : 0;
    return count;
}

std::uint64_t Maze::digest() const {
    auto digest = static_cast<std::uint64_t>(grid_->kind());
    for (const SideSet cell : cells_) digest = scrambled(digest + 1 + cell);
    return digest;
}

}  // namespace mazebook

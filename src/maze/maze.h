// Which of a grid's walls are open.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/grid.h"

namespace mazebook {

class Maze {
public:
    // With every wall closed. The grid outlives the maze.
    explicit Maze(const Grid& grid) : grid_(&grid), cells_(grid.cell_count()) {}

    const Grid& grid() const { return *grid_; }
    SideSet passages(Cell cell) const { return cells_[cell]; }
    bool is_open(Edge edge) const { return (cells_[edge.cell] & side_bit(edge.side)) != 0; }
    bool is_dead_end(Cell cell) const { return std::has_single_bit(passages(cell)); }

    void open_all() {
        for (const Edge edge : grid_->inner_edges()) open(edge);
    }
    void open(Edge edge) {
        cells_[edge.cell] |= side_bit(edge.side);
        cells_[grid_->neighbour(edge.cell, edge.side)] |= side_bit(grid_->back(edge.cell, edge.side));
    }
    void close(Edge edge) {
        cells_[edge.cell] &= static_cast<SideSet>(~side_bit(edge.side));
        cells_[grid_->neighbour(edge.cell, edge.side)] &=
            static_cast<SideSet>(~side_bit(grid_->back(edge.cell, edge.side)));
    }
    // Each cell's passages, for an algorithm that keeps both sides of a wall in step itself.
    std::span<SideSet> passage_sets() { return cells_; }

    // A square whose own passages are a bridge, while its other two neighbours are joined beneath it.
    bool is_crossing(Cell cell) const { return !crossings_.empty() && crossings_[cell]; }
    // Under the edge's cell, from the neighbour on that side to the opposite one.
    void dig_tunnel(Edge edge);
    // Joins two cells that are not neighbours. Neither has a stair yet.
    void add_stair(Cell one, Cell other);
    bool has_stairs() const { return !stairs_.empty(); }
    // The cell at the other end of its stair, or kNoCell.
    Cell stair_from(Cell cell) const { return stairs_.empty() ? kNoCell : stairs_[cell]; }

    // The cell that an open side or a stair leads to, which is the next but one through a tunnel.
    Cell beyond(Cell cell, int side) const {
        if (side == kNoSide) return stair_from(cell);
        const Cell next = grid_->neighbour(cell, side);
        return is_crossing(next) && !is_open({next, side}) ? grid_->neighbour(next, side) : next;
    }

    // The first open side that leads from one cell to the other, or else kNoSide.
    Edge passage_between(Cell from, Cell to) const;

    int dead_end_count() const;
    // Equal for equal walls.
    std::uint64_t digest() const;

private:
    const Grid* grid_;
    std::vector<SideSet> cells_;
    std::vector<bool> crossings_;  // empty until the first tunnel
    std::vector<Cell> stairs_;     // or the first stair
};

}  // namespace mazebook

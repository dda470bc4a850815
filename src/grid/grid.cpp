#include "grid/grid.h"

#include "base/exact.h"

namespace mazebook {

Grid::Grid(GridKind kind, GridSize size, std::vector<Point> corners, std::vector<Tile> tiles)
    : kind_(kind), size_(size), corners_(std::move(corners)), tiles_(std::move(tiles)) {
    for (const Tile& tile : tiles_) stride_ = std::max<int>(stride_, tile.sides);
    link_neighbours();
    trace_border();
}

Grid Grid::filtered(const std::vector<bool>& keep) const {
    std::vector<Tile> kept;
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        if (keep[cell]) kept.push_back(tiles_[cell]);
    }
    return {kind_, size_, corners_, std::move(kept)};
}

void Grid::link_neighbours() {
    links_.resize(tiles_.size() * stride_);
    inner_sides_.resize(tiles_.size());
    // For each corner, a chain of the sides seen so far that start there.
    std::vector<int> latest(corners_.size(), -1);
    std::vector<int> earlier(links_.size(), -1);
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        for (int side = 0; side < side_count(cell); ++side) {
            const auto [from, to] = corners_of({cell, side});
            for (int slot = latest[to]; slot >= 0; slot = earlier[slot]) {
                const Edge other{slot / stride_, slot % stride_};
                if (corners_of(other)[1] != from) continue;
                const int heading = heading_of(centre(other.cell) - centre(cell));
                links_[cell * stride_ + side] = {other.cell, static_cast<std::int16_t>(heading),
                                                 static_cast<std::uint8_t>(other.side)};
                links_[slot] = {cell, static_cast<std::int16_t>((heading + 180) % 360),
                                static_cast<std::uint8_t>(side)};
                inner_sides_[cell] |= side_bit(side);
                inner_sides_[other.cell] |= side_bit(other.side);
            }
            earlier[cell * stride_ + side] = latest[from];
            latest[from] = cell * stride_ + side;
        }
    }
}

void Grid::trace_border() {
    if (tiles_.empty()) return;
    bounds_ = Box::around(centre(0), {});
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        for (int side = 0; side < side_count(cell); ++side) {
            if (neighbour(cell, side) != kNoCell) continue;
            const Edge edge{cell, side};
            outer_edges_.push_back(edge);
            // An arc reaches farthest at one of its ends or at its middle, as rings are divided.
            bounds_ = bounds_.including(corner(corners_of(edge)[0])).including(middle(edge));
        }
    }
}

std::vector<Edge> Grid::inner_edges() const {
    std::vector<Edge> edges;
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        for (int side = 0; side < side_count(cell); ++side) {
            if (neighbour(cell, side) > cell) edges.push_back({cell, side});
        }
    }
    return edges;
}

Point Grid::middle(Edge edge) const {
    const auto [from, to] = corners_of(edge);
    const Point halfway = between(corner(from), corner(to));
    return is_arc(edge) ? unit(halfway) * length(corner(from)) : halfway;
}

Point Grid::outward(Edge edge) const {
    const auto [from, to] = corners_of(edge);
    return turned(unit(corner(from) - corner(to)));
}

}  // namespace mazebook

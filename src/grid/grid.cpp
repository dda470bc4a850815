#include "grid/grid.h"

#include "base/exact.h"

namespace mazebook {

Grid::Grid(GridKind kind, GridSize size, std::vector<Point> corners, std::vector<Tile> tiles,
           std::vector<Point> origins)
    : kind_(kind),
      size_(size),
      corners_(std::move(corners)),
      tiles_(std::move(tiles)),
      origins_(std::move(origins)) {
    for (const Tile& tile : tiles_) stride_ = std::max<int>(stride_, tile.sides);
    link_neighbours();
    trace_border();
}

Grid::Grid(GridKind kind, GridSize size, Cutout cutout)
    : kind_(kind),
      size_(size),
      corners_(2 * kMostCutSides * cutout.cells.size()),
      stride_(kMostCutSides),
      links_(kMostCutSides * cutout.cells.size()),
      inner_sides_(cutout.cells.size()),
      bounds_(cutout.bounds()),
      cutout_(std::make_shared<const Cutout>(std::move(cutout))) {
    static_assert(kMostCutSides <= kMostSides);
    for (const CutCell& own : cutout_->cells) {
        const Cell cell = cell_count();
        tiles_.push_back({.centre = own.centre, .sides = static_cast<std::uint8_t>(own.sides.size())});
        for (int side = 0; side < side_count(cell); ++side) {
            const CutSide& wall = own.sides[side];
            const auto [from, to] = corners_of({cell, side});
            corners_[from] = wall.line.front();
            corners_[to] = wall.line.back();
            if (wall.neighbour == kNoCell) {
                outer_edges_.push_back({cell, side});
                continue;
            }
            // Squarely through the wall, so that a centre which the outline has pushed aside makes no bend.
            links_[cell * stride_ + side] = {wall.neighbour,
                                             static_cast<std::int16_t>(heading_of(wall.outward)),
                                             static_cast<std::uint8_t>(wall.back)};
            inner_sides_[cell] |= side_bit(side);
        }
    }
}

Grid Grid::filtered(const std::vector<bool>& keep) const {
    std::vector<Tile> kept;
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        if (keep[cell]) kept.push_back(tiles_[cell]);
    }
    return {kind_, size_, corners_, std::move(kept)};
}

Grid Grid::repeated(std::vector<Point> origins) const {
    std::vector<Point> corners;
    std::vector<Tile> tiles;
    for (const Point origin : origins) {
        for (Tile tile : tiles_) {
            tile.centre = tile.centre + origin;
            for (std::int32_t& corner : tile.corners) corner += static_cast<std::int32_t>(corners.size());
            tiles.push_back(tile);
        }
        for (const Point corner : corners_) corners.push_back(corner + origin);
    }
    Grid whole(kind_, size_, std::move(corners), std::move(tiles), std::move(origins));
    // Worked out afresh, half a degree could round either way.
    for (std::size_t at = 0; at < whole.links_.size(); ++at)
        whole.links_[at].heading = links_[at % links_.size()].heading;
    return whole;
}

std::vector<Box> Grid::copy_bounds() const {
    const Box spread = bounds_of({origins_});
    std::vector<Box> boxes;
    boxes.reserve(origins_.size());
    for (const Point origin : origins_) {
        boxes.push_back(
            Box{bounds_.x, bounds_.y, bounds_.width - spread.width, bounds_.height - spread.height}.moved(
                origin - spread.corner()));
    }
    return boxes;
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

bool Grid::on_border(Cell cell) const {
    return cutout_ ? cutout_->cells[cell].on_border : std::popcount(inner_sides_[cell]) < side_count(cell);
}

std::vector<Segment> Grid::border() const {
    std::vector<Segment> lines;
    if (cutout_) {
        for (const Polyline& line : cutout_->picture.everything()) add_segments(lines, line);
        return lines;
    }
    for (const Edge edge : outer_edges_) {
        const auto [from, to] = corners_of(edge);
        add_segments(lines, {corner(from), middle(edge), corner(to)});
    }
    return lines;
}

Point Grid::middle(Edge edge) const {
    if (cutout_) return cutout_->cells[edge.cell].sides[edge.side].middle;
    const auto [from, to] = corners_of(edge);
    const Point halfway = between(corner(from), corner(to));
    if (!is_arc(edge)) return halfway;
    const Point origin = origin_of_cell(edge.cell);
    return origin + unit(halfway - origin) * distance(corner(from), origin);
}

Point Grid::outward(Edge edge) const {
    if (cutout_) return cutout_->cells[edge.cell].sides[edge.side].outward;
    const auto [from, to] = corners_of(edge);
    return turned(unit(corner(from) - corner(to)));
}

}  // namespace mazebook

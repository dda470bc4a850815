// Cells, their neighbours and the walls between them. Lengths are in the grid's unit (see grids.h).
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/geometry.h"
#include "grid/grids.h"
#include "outline/cutout.h"

namespace mazebook {

// A cell's sides count clockwise from 0. A set of them has a bit for each.
using SideSet = std::uint8_t;
constexpr int kMostSides = 8;
// Stands for the side of a step that goes through no wall, such as up a stair.
constexpr int kNoSide = kMostSides;
constexpr int kMostWallsAtCorner = 6;
constexpr SideSet side_bit(int side) { return static_cast<SideSet>(1U << static_cast<unsigned>(side)); }
constexpr int first_side(SideSet sides) { return std::countr_zero(sides); }
constexpr SideSet without_first(SideSet sides) { return static_cast<SideSet>(sides & (sides - 1)); }

// The sides of a square.
constexpr int kUp = 0;
constexpr int kRight = 1;
constexpr int kDown = 2;
constexpr int kLeft = 3;

// One side of one cell.
struct Edge {
    Cell cell = kNoCell;
    int side = 0;
    bool operator==(const Edge&) const = default;
};

// A cell as a kind of grid describes it. Side n runs from corner n to the next.
struct Tile {
    Point centre;
    std::array<std::int32_t, kMostSides> corners{};
    std::uint8_t sides = 0;
    SideSet arcs = 0;  // these curve around the origin of its copy
};

class Grid {
public:
    // Tiles that share two corners are neighbours.
    Grid(GridKind kind, GridSize size, std::vector<Point> corners, std::vector<Tile> tiles,
         std::vector<Point> origins = {Point{}});
    // Cut to a true outline. Its sides are only the walls that may open, so they need not meet, and share no
    // corners.
    Grid(GridKind kind, GridSize size, Cutout cutout);
    // The cells that are marked, in the same order. Not for a cut grid.
    Grid filtered(const std::vector<bool>& keep) const;
    // A copy at each of those origins, one after another, and none joined to the next. Not for a cut grid.
    Grid repeated(std::vector<Point> origins) const;

    GridKind kind() const { return kind_; }
    const GridType& type() const { return grid_type(kind_); }
    GridSize size() const { return size_; }
    int cell_count() const { return static_cast<int>(tiles_.size()); }
    // Whole rows of squares, so that cell = row * columns + column.
    bool is_rectangle() const { return has_whole_squares() && cell_count() == size_.columns * size_.rows; }
    bool has_whole_squares() const { return type().squares && !cutout_; }
    // A cut grid's cells, outline, picture and other walls; otherwise null.
    const Cutout* cutout() const { return cutout_.get(); }
    // Spans the centre lines of the outermost walls, and a cut grid's picture.
    const Box& bounds() const { return bounds_; }

    // Most grids have one.
    int copy_count() const { return static_cast<int>(origins_.size()); }
    std::vector<Box> copy_bounds() const;
    Point origin_of_cell(Cell cell) const { return origins_[cell / (tiles_.size() / origins_.size())]; }
    Point origin_of_corner(int number) const {
        return origins_[number / (corners_.size() / origins_.size())];
    }

    // Those that pass a test, in order.
    template <class Test>
    std::vector<Cell> cells_where(Test test) const {
        std::vector<Cell> cells;
        for (Cell cell = 0; cell < cell_count(); ++cell) {
            if (test(cell)) cells.push_back(cell);
        }
        return cells;
    }

    Point centre(Cell cell) const { return tiles_[cell].centre; }
    // Where its like is in the first copy, so that no measure rests on how the copies are laid out.
    Point place(Cell cell) const {
        return centre(origins_.size() == 1 ? cell : cell % (cell_count() / copy_count()));
    }
    // From its centre to its nearest wall, at least.
    double room(Cell cell) const { return cutout_ ? cutout_->cells[cell].room : type().inradius; }
    // Whether it touches the outer wall, or a hole.
    bool on_border(Cell cell) const;
    int side_count(Cell cell) const { return tiles_[cell].sides; }
    // For each cell, the sides that have a neighbour.
    const std::vector<SideSet>& inner_sides() const { return inner_sides_; }
    Cell neighbour(Cell cell, int side) const { return link(cell, side).neighbour; }
    // The neighbour's number for the same wall.
    int back(Cell cell, int side) const { return link(cell, side).back; }
    // Of the step to the neighbour, in whole degrees.
    int heading(Cell cell, int side) const { return link(cell, side).heading; }
    // Each wall between two cells, once.
    std::vector<Edge> inner_edges() const;
    // The sides with no neighbour. On a cut grid they are only the places for doors.
    const std::vector<Edge>& outer_edges() const { return outer_edges_; }
    // All that something outside the maze must keep clear of, with each arc as two lines.
    std::vector<Segment> border() const;

    int corner_count() const { return static_cast<int>(corners_.size()); }
    Point corner(int number) const { return corners_[number]; }
    // The numbers of the corners at a side's two ends, clockwise.
    std::array<int, 2> corners_of(Edge edge) const {
        if (cutout_)
            return {2 * (edge.cell * stride_ + edge.side), 2 * (edge.cell * stride_ + edge.side) + 1};
        const Tile& tile = tiles_[edge.cell];
        return {tile.corners[edge.side], tile.corners[edge.side + 1 == tile.sides ? 0 : edge.side + 1]};
    }
    bool is_arc(Edge edge) const { return (tiles_[edge.cell].arcs & side_bit(edge.side)) != 0; }
    // Where a path crosses the side.
    Point middle(Edge edge) const;
    // The unit vector that leaves the cell squarely through the side's middle.
    Point outward(Edge edge) const;

private:
    struct Link {
        Cell neighbour = kNoCell;
        std::int16_t heading = 0;
        std::uint8_t back = 0;
    };

    const Link& link(Cell cell, int side) const { return links_[cell * stride_ + side]; }
    void link_neighbours();
    void trace_border();

    GridKind kind_;
    GridSize size_;
    std::vector<Point> corners_;
    std::vector<Tile> tiles_;
    std::vector<Point> origins_{Point{}};
    int stride_ = 0;
    std::vector<Link> links_;
    std::vector<SideSet> inner_sides_;
    std::vector<Edge> outer_edges_;
    Box bounds_;
    std::shared_ptr<const Cutout> cutout_;
};

}  // namespace mazebook

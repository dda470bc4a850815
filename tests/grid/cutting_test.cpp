// Grids that are cut to a true outline.
#include "grid/cutting.h"

#include "base/builtin.h"
#include "base/exact.h"
#include "base/random.h"
#include "grid/pieces.h"
#include "grid/silhouette.h"
#include "outline/clipping.h"
#include "outline/region_index.h"
#include "support/catch.h"

namespace mazebook {
namespace {

// The first size at which it has that many cells.
Grid cut_to(const Silhouette& shape, GridKind kind, int cells, bool corridors = false) {
    GridSize size{2, 2};
    while (shape.cells_on(kind, size) < std::max(cells, shape.least_cells()))
        size = {size.columns + 1, size.rows + 1};
    return cut_grid(kind, size, shape.picture_on(kind, size), corridors);
}

// Discs and bars thrown together, with some taken away: necks, spikes, holes and islands.
Silhouette blot(Random random) {
    const auto between_whole = [&](int least, int most) {
        return static_cast<double>(least + random.below(most - least));
    };
    Region area;
    for (int part = 0; part < 9; ++part) {
        const Point centre{between_whole(20, 80), between_whole(20, 80)};
        const bool taken = part % 3 == 2;
        const double radius = taken ? between_whole(3, 10) : between_whole(12, 30);
        const int corners = random.pick(std::vector{3, 4, 4, 24});
        const double turn = random.below(4) / 16.0;
        Polyline ring;
        for (int corner = 0; corner < corners; ++corner)
            ring.push_back(centre + bearing(turn + 1.0 * corner / corners) * radius);
        area = taken ? difference(area, {ring}) : united(area, {ring});
    }
    return {"blot", illustration_of(area)};
}

// Every wall but the one that it crosses.
double leg_clearance(const Grid& grid, Edge edge) {
    const Cutout& cutout = *grid.cutout();
    const bool is_door = grid.neighbour(edge.cell, edge.side) == kNoCell;
    std::vector<Segment> walls;
    for (const Polyline& ring : cutout.picture.area) {
        if (!is_door) add_segments(walls, closed(ring));
    }
    for (const FixedWall& wall : cutout.fixed_walls) add_segments(walls, wall.line);
    for (const Edge other : grid.inner_edges()) {
        if (grid.middle(other) != grid.middle(edge))
            add_segments(walls, cutout.cells[other.cell].sides[other.side].line);
    }
    // By rounding, a wall that is far off and in line with the leg could seem to cross it.
    const Box near = Box::around(grid.centre(edge.cell), {}).including(grid.middle(edge)).inset(-0.5);
    std::erase_if(walls, [&](const Segment& wall) {
        return !near.overlaps(Box::around(wall.from, {}).including(wall.to));
    });
    return clearance(walls, {grid.centre(edge.cell), grid.middle(edge)}, 1);
}

// Returns the share of the shape that the cells cover.
double checked_share(const Grid& grid) {
    const Cutout& cutout = *grid.cutout();
    REQUIRE(piece_count(grid) == 1);
    double area = 0;
    double narrowest = 1;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        area += area_of(cutout.cells[cell].pieces);
        if (area_of(cutout.cells[cell].pieces) > 3.001 * grid.type().cell_area) FAIL("a cell is huge");
        for (int side = 0; side < grid.side_count(cell); ++side) {
            narrowest = std::min(narrowest, leg_clearance(grid, {cell, side}));
            const Cell other = grid.neighbour(cell, side);
            if (other != kNoCell && grid.neighbour(other, grid.back(cell, side)) != cell)
                FAIL("neighbours disagree");
        }
    }
    CHECK(narrowest > 0.3);

    REQUIRE(grid.outer_edges().size() >= 2);
    for (const Edge door : grid.outer_edges()) {
        if (!grid.on_border(door.cell) ||
            encloses(cutout.picture.tinted, grid.middle(door) + grid.outward(door) * 0.2))
            FAIL("a door leads nowhere");
    }
    return area / area_of(cutout.picture.area);
}

// What lies beyond a neck that is too thin for a path holds no cells.
void check_blots(int count) {
    int cut = 0;
    int mostly_filled = 0;
    for (int seed = 0; seed < count; ++seed) {
        // A blot keeps its grid when a new one is added to the table.
        constexpr std::size_t kTurns = 5;
        for (std::size_t row = seed % kTurns; row < grid_types().size(); row += kTurns) {
            const GridType& type = grid_types()[row];
            CAPTURE(seed, type.name);
            const double share =
                checked_share(cut_to(blot(Random().derive(seed)), type.kind, 20 + seed * 7 % 60));
            CHECK(share > 0.5);
            ++cut;
            mostly_filled += share > 0.8 ? 1 : 0;
        }
    }
    CHECK(mostly_filled >= 0.98 * cut);
}

}  // namespace

TEST_CASE("a built-in shape's cells fill it, are one piece, and leave room for a pencil") {
    int turn = 0;
    for (const std::string& name : builtin_names(Builtin::outline)) {
        const Silhouette shape(name, read_illustration(*builtin_text(Builtin::outline, name)));
        for (const GridType& type : grid_types()) {
            const int cells = 20 + ++turn * 11 % 50;
            CAPTURE(name, type.name, cells);
            CHECK(checked_share(cut_to(shape, type.kind, cells)) > 0.995);
        }
    }
}

TEST_CASE("so do the cells of any blot", "[short]") { check_blots(30); }

TEST_CASE("so do the cells of a great many blots", "[.full]") { check_blots(1500); }

TEST_CASE("an organic grid has about the cells of its size, and lies within its extent", "[short]") {
    const GridType& type = grid_type(GridKind::organic);
    for (const GridSize size : {GridSize{2, 2}, {1, 6}, {7, 1}, {3, 3}, {2, 12}, {5, 5}, {9, 14}}) {
        CAPTURE(size.columns, size.rows);
        const Grid grid = type.build(size);
        CHECK(checked_share(grid) > 0.995);
        CHECK(grid.cell_count() == Approx(type.cell_count(size)).epsilon(0.25).margin(1));
        CHECK(bounds_of(grid.cutout()->picture.area).width <= type.extent(size).width + 0.01);
    }
}

TEST_CASE("corridors keep away from the outline, and doors still reach it") {
    const Silhouette heart("heart", read_illustration(*builtin_text(Builtin::outline, "heart")));
    const Grid grid = cut_to(heart, GridKind::square, 60, true);
    const RegionIndex outline(grid.cutout()->picture.area);
    for (Cell cell = 0; cell < grid.cell_count(); ++cell)
        CHECK(outline.depth(grid.centre(cell), 1) > cut_corridor_width(GridKind::square) / 2 + 0.1);
    REQUIRE_FALSE(grid.outer_edges().empty());
    for (const Edge door : grid.outer_edges())
        CHECK(outline.depth(grid.middle(door), 1) == Approx(0).margin(0.02));
}

}  // namespace mazebook

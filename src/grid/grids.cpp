#include "grid/grids.h"

#include <fmt/format.h>

#include <numbers>

#include "grid/tilings.h"

namespace mazebook {
namespace {

std::int64_t columns_by_rows(GridSize size) { return std::int64_t{size.columns} * size.rows; }

// In the order of GridKind.
constexpr std::array kGridTypes{
    GridType{.kind = GridKind::square,
             .name = "square",
             .help = "Squares: the classic maze",
             .squares = true,
             .hugs_outlines = true,
             .circumradius = std::numbers::sqrt2 / 2,
             .build = square_grid,
             .extent = square_extent,
             .cell_count = columns_by_rows,
             .patch = square_patch},
    GridType{.kind = GridKind::hex,
             .name = "hex",
             .help = "Hexagons: a honeycomb, with up to six ways out of a cell",
             .pitch = std::numbers::sqrt3,
             .inradius = std::numbers::sqrt3 / 2,
             .cell_area = 1.5 * std::numbers::sqrt3,
             .tube = 1.16,
             .build = hex_grid,
             .extent = hex_extent,
             .cell_count = columns_by_rows,
             .patch = hex_patch},
    GridType{.kind = GridKind::triangle,
             .name = "triangle",
             .help = "Triangles: sharp corners and slanting corridors",
             .pitch = 2.0 / 3,
             .inradius = 1.0 / 3,
             .circumradius = 2.0 / 3,
             .cell_area = std::numbers::inv_sqrt3,
             .tube = 0.78 * (2.0 / 3),
             .least_columns = 2,
             .build = triangle_grid,
             .extent = triangle_extent,
             .cell_count = columns_by_rows,
             .patch = triangle_patch},
    GridType{.kind = GridKind::circle,
             .name = "circle",
             .help = "Rings around a middle; the size is the number of rings",
             .rings = true,
             .circumradius = 1.15,
             .cell_area = std::numbers::pi / 2,
             .build = circle_grid,
             .extent = circle_extent,
             .cell_count = circle_cell_count,
             .patch = circle_patch},
    GridType{.kind = GridKind::organic,
             .name = "organic",
             .help = "Irregular cells, in rows that follow the outline",
             .follows_outline = true,
             .pitch = kOrganicPitch,
             .cell_area = kOrganicPitch * kOrganicPitch,
             .tube = 0.78 * kOrganicPitch,
             // Its cells are uneven, and many would be too close together for the usual share.
             .corridor_share = 0.62,
             .build = organic_grid,
             .extent = organic_extent,
             .cell_count = columns_by_rows,
             .patch = round_patch},
    GridType{.kind = GridKind::octagon,
             .name = "octagon",
             .help = "Octagons and squares, with up to eight ways out of a cell",
             .hugs_outlines = true,
             .pitch = kOctagonPitch,
             .circumradius = 1.31,
             .cell_area = kOctagonPitch * kOctagonPitch,
             .tube = 0.86,
             .corridor_share = 0.44,
             .build = octagon_grid,
             .extent = octagon_extent,
             .cell_count = columns_by_rows,
             .patch = round_patch},
    GridType{.kind = GridKind::pentagon,
             .name = "pentagon",
             .help = "Pentagons, as in the pavements of Cairo",
             .pitch = std::numbers::sqrt3,
             .inradius = std::numbers::sqrt3 / 2,
             .circumradius = 1.23,
             .cell_area = kPentagonSpacing * kPentagonSpacing,
             .tube = 1.1,
             .upright_door = 2,
             .build = pentagon_grid,
             .extent = pentagon_extent,
             .cell_count = columns_by_rows,
             .patch = round_patch},
};

}  // namespace

std::vector<Cell> cells_within(const Grid& grid, Cell middle, double reach) {
    return grid.cells_where(
        [&](Cell cell) { return distance(grid.centre(cell), grid.centre(middle)) < reach; });
}

std::vector<Cell> round_patch(const Grid& grid, Cell middle, int across) {
    return cells_within(grid, middle, across / 2.0 + 0.5 * grid.type().pitch);
}

std::span<const GridType> grid_types() { return kGridTypes; }

const GridType& grid_type(GridKind kind) { return kGridTypes.at(static_cast<std::size_t>(kind)); }

std::string size_text(GridKind kind, GridSize size) {
    return grid_type(kind).rings ? std::to_string(size.rows) : fmt::format("{}x{}", size.columns, size.rows);
}

std::optional<int> cell_number(GridKind kind, GridSize size, int column, int row) {
    if (column < 1 || row < 1 || row > size.rows) return {};
    if (!grid_type(kind).rings) {
        if (column > size.columns) return {};
        return (row - 1) * size.columns + column - 1;
    }
    if (column > cells_in_ring(row - 1)) return {};
    return row == 1 ? 0 : static_cast<int>(circle_cell_count({row - 1, row - 1})) + column - 1;
}

}  // namespace mazebook

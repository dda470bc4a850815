#include "grid/grids.h"

#include <fmt/format.h>

#include <numbers>

#include "grid/tilings.h"

namespace mazebook {
namespace {

std::int64_t columns_by_rows(GridSize size) { return std::int64_t{size.columns} * size.rows; }

// In the order of GridKind.
constexpr std::array kGridTypes{
    GridType{GridKind::square, "square", "Squares: the classic maze", 1, 0.5, std::numbers::sqrt2 / 2,
             square_grid, square_extent, columns_by_rows},
    GridType{GridKind::hex, "hex", "Hexagons: a honeycomb, with up to six ways out of a cell",
             std::numbers::sqrt3, std::numbers::sqrt3 / 2, 1, hex_grid, hex_extent, columns_by_rows},
    GridType{GridKind::triangle, "triangle", "Triangles: sharp corners and slanting corridors", 2.0 / 3,
             1.0 / 3, 2.0 / 3, triangle_grid, triangle_extent, columns_by_rows},
    GridType{GridKind::circle, "circle", "Rings around a middle; the size is the number of rings", 1, 0.5,
             1.15, circle_grid, circle_extent, circle_cell_count},
    GridType{GridKind::organic, "organic", "Irregular cells, in rows that follow the outline", kOrganicPitch,
             0.5, 1, organic_grid, organic_extent, columns_by_rows},
};

}  // namespace

std::span<const GridType> grid_types() { return kGridTypes; }

const GridType& grid_type(GridKind kind) { return kGridTypes.at(static_cast<std::size_t>(kind)); }

std::string size_text(GridKind kind, GridSize size) {
    return kind == GridKind::circle ? std::to_string(size.rows)
                                    : fmt::format("{}x{}", size.columns, size.rows);
}

std::optional<int> cell_number(GridKind kind, GridSize size, int column, int row) {
    if (column < 1 || row < 1 || row > size.rows) return {};
    if (kind != GridKind::circle) {
        if (column > size.columns) return {};
        return (row - 1) * size.columns + column - 1;
    }
    if (column > cells_in_ring(row - 1)) return {};
    return row == 1 ? 0 : static_cast<int>(circle_cell_count({row - 1, row - 1})) + column - 1;
}

}  // namespace mazebook

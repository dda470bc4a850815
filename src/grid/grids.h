// The kinds of grid: one table drives building, `mazebook list` and the config's choices.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/geometry.h"

namespace mazebook {

class Grid;

enum class GridKind : std::uint8_t { square, hex, triangle, circle, organic };

// On a circle, both are the number of rings.
struct GridSize {
    int columns = 0;
    int rows = 0;
    auto operator<=>(const GridSize&) const = default;
};

// Lengths are in the grid's unit: the narrowest corridor, between the centre lines of its walls.
struct GridType {
    GridKind kind;
    std::string_view name;
    std::string_view help;
    double pitch;         // between the middles of the nearest neighbours
    double inradius;      // from a cell's middle to its nearest wall
    double circumradius;  // and to its farthest corner
    Grid (*build)(GridSize);
    Extent (*extent)(GridSize);
    std::int64_t (*cell_count)(GridSize);  // of an organic grid, roughly
};

std::span<const GridType> grid_types();
const GridType& grid_type(GridKind kind);

// As a config would give it: "12x16", or "12" for rings.
std::string size_text(GridKind kind, GridSize size);
// Of the whole grid's cell at a column and row, from 1. On a circle they are the place in a ring, and the
// ring.
std::optional<int> cell_number(GridKind kind, GridSize size, int column, int row);

}  // namespace mazebook

// The kinds of grid: one table drives building, `mazebook list` and the config's choices.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.h"

namespace mazebook {

class Grid;

using Cell = std::int32_t;
constexpr Cell kNoCell = -1;

// Names a row of the table. A maze's digest holds the number, so a new kind goes last.
enum class GridKind : std::uint8_t { square, hex, triangle, circle, organic, octagon, pentagon };
// Ask for a trait of its GridType instead, so that a new grid needs no new branch.
bool operator==(GridKind, GridKind) = delete;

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

    bool squares = false;  // of one unit, in rows and columns
    bool rings = false;    // about the origin; the size is their number
    bool hugs_outlines =
        false;  // its walls can run close beside a true outline, so a small one is cut in many ways
    bool follows_outline = false;  // its cells are irregular, and always cut

    double pitch = 1;         // between the middles of the nearest neighbours
    double inradius = 0.5;    // from a cell's middle to its nearest wall
    double circumradius = 1;  // and to its farthest corner
    double cell_area = 1;     // of a usual cell
    // Across an outlined corridor. A wider one would swallow its tight bends, and a narrower one could not be
    // told from the gaps between corridors.
    double tube = 0.78;
    double corridor_share = 0.67;  // of the pitch, that one takes in a cut grid
    double upright_door = 0.8;     // how much farther off a door may be, if it faces the way that is wanted
    int least_columns = 1;         // with fewer, the cells touch only at their points

    Grid (*build)(GridSize);
    Extent (*extent)(GridSize);
    std::int64_t (*cell_count)(GridSize);  // roughly, if it follows the outline
    // The cells of a regular patch about one of them, which is about `across` units wide.
    std::vector<Cell> (*patch)(const Grid&, Cell middle, int across);
};

std::span<const GridType> grid_types();
const GridType& grid_type(GridKind kind);

// As a config would give it: "12x16", or "12" for rings.
std::string size_text(GridKind kind, GridSize size);
// Of the whole grid's cell at a column and row, from 1. On a circle they are the place in a ring, and the
// ring.
std::optional<int> cell_number(GridKind kind, GridSize size, int column, int row);

}  // namespace mazebook

// How thick a maze's walls and how wide its paths are at a given scale. Lengths are points.
#pragma once

#include <optional>

#include "base/units.h"
#include "grid/grids.h"
#include "paint/style.h"
#include "puzzle/recipe.h"

namespace mazebook {

constexpr double kLeastPuzzleWall = 0.75;
constexpr double kLeastAnswerWall = 0.4;
// Under this, a path cannot be followed.
constexpr double kNarrowestPath = 1 * kMillimetre;

struct Gauge {
    GridKind grid = GridKind::square;
    Look look = Look::walls;
    double scale = 0;  // points to the grid's unit
    double wall = 0;
    bool cut = false;  // the grid is cut to a true outline, and so has some narrower cells

    bool has_corridors() const { return look != Look::walls; }
    // Across a tube, with its two walls.
    double tube() const;
    // Between the walls of the narrowest corridor.
    double path() const;
    // The diameter of the largest disc that any cell has room for.
    double disc() const;
    // The same drawing at another scale, but for a limit on how thin its walls get.
    Gauge scaled_to(double other_scale, double least_wall) const;
};

Gauge puzzle_gauge(const Style& style, const MazeOptions& options, double scale);
// The smallest scale at which one of a gauge's measures is as wide as that.
double scale_for(const Style& style, const MazeOptions& options, double (Gauge::*measure)() const,
                 double width);

}  // namespace mazebook

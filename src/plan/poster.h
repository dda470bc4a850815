// How a poster is divided among sheets. Lengths are points.
#pragma once

#include <cmath>

#include "base/geometry.h"
#include "base/units.h"
#include "grid/grids.h"

namespace mazebook {

// Printers cannot reach this far from a sheet's edge.
constexpr double kUnprintable = 7 * kMillimetre;
// Between that and the picture there is a band for marks.
constexpr double kPosterBorder = 13 * kMillimetre;
// A sheet repeats this much of the next, which is glued over it.
constexpr double kPosterOverlap = 10 * kMillimetre;

constexpr int kMostSheetsInLine = 12;
constexpr double kLeastPosterPaper = 100 * kMillimetre;

// The part of a sheet that holds the picture.
constexpr Box poster_window(Extent paper) {
    return Box{0, 0, paper.width, paper.height}.inset(kPosterBorder);
}

// What the sheet of that number shows. They count from 0, row by row.
constexpr Box poster_part(Extent paper, GridSize sheets, int sheet) {
    const auto [width, height] = poster_window(paper).extent();
    const int row = sheet / sheets.columns;
    return {sheet % sheets.columns * (width - kPosterOverlap), row * (height - kPosterOverlap), width,
            height};
}

inline Extent poster_extent(Extent paper, GridSize sheets) {
    // To the last digit what `paper` gives for the same size, since a maze's size can turn on that digit.
    const auto as_typed = [](double points) {
        return std::round(points / kMillimetre * 1000) / 1000 * kMillimetre;
    };
    const Box last = poster_part(paper, sheets, sheets.columns * sheets.rows - 1);
    return {as_typed(last.right()), as_typed(last.bottom())};
}

}  // namespace mazebook

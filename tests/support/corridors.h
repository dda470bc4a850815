// A printed maze read from its black ink alone, as a pencil meets it.
#pragma once

#include <optional>
#include <vector>

#include "support/raster.h"

namespace mazebook {

struct Corridors {
    bool joins_doors = false;
    bool leaks = false;  // with both doors shut, the paper outside can still be reached
    int islands = 0;     // of ink that a pencil can go round either way; none in a perfect maze
    double area = 0;     // square points
    // A place that has room for a disc of half the path's width, which cannot get there from the start.
    std::optional<Point> beyond_squeeze;
    double narrower_door = 0;
};

// The raster covers `box`, with paper all round the maze. The route runs from one door to the other.
Corridors read_corridors(const Raster& raster, const Box& box, const std::vector<Point>& route,
                         double path_width);

}  // namespace mazebook

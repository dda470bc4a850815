// Checks of a book's ink against its manifest. Those that tell inks apart need a config with kInks.
#pragma once

#include <optional>

#include "paper/printed.h"
#include "support/corridors.h"

namespace mazebook::paper {

// What a config says of a maze that its manifest does not.
struct Traits {
    std::optional<int> gaps = 2;  // in the outer wall; none where that is not known
    bool loops = false;
    bool tubes = false;
    bool weave = false;
    bool icons = false;  // black, like the walls
    bool shade = false;
    bool reveal = false;
};

// The maze and a little around it, with that many pixels across a path.
Raster raster_of(const Printed& book, const Placing& placing, double path_pixels = 14);

// The puzzle's walls fill their box and leave the route open, and the answer has the same walls and that
// route.
void check_ink(const Printed& book, const ListedMaze& maze, const Traits& traits = {});
Corridors corridors_of(const Printed& book, const ListedMaze& maze);
// Of a perfect maze with two doors: there is exactly one way through, no other gap in its outline, and no
// opening narrower than half a path.
void check_one_way(const Printed& book, const ListedMaze& maze);
// Each label is printed at its place, at 8 pt or more, and touches no wall.
void check_labels(const Printed& book, const ListedMaze& maze);
// Each file passes qpdf's check, embeds its fonts and has the pages that the manifest says.
void check_files(const Printed& book);
// No ink lies in the margin, and no word on another.
void check_page(const Pdf& pdf, int page, double margin);

}  // namespace mazebook::paper

// A display list for one page, in points from its top left corner. It knows nothing of mazes.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/colour.h"
#include "frame/image.h"
#include "frame/path.h"
#include "frame/typesetter.h"

namespace mazebook {

enum class Cap : std::uint8_t { round, butt };

// Joins are always round.
struct Stroke {
    Path path;
    double width = 1;
    Colour colour;
    Cap cap = Cap::round;
};

struct Fill {
    Path path;
    Colour colour;
};

// One line, as Typesetter::measure measured it.
struct Text {
    std::string text;
    Font font;
    Point origin;  // the left end of the baseline, whatever the script's direction
    Colour colour;
    bool downward = false;  // turned a quarter clockwise about its origin, as on a spine
};

struct Picture {
    std::shared_ptr<const Image> image;
    Box box;             // the image keeps its proportions, centred in this
    bool fills = false;  // it covers the box and is cropped, rather than fitting inside
    bool grey = false;
    Path clip;  // on the page; if it is not empty, nothing shows outside it

    // Of the whole image, before any cropping.
    Box drawn() const {
        const Extent own = image->size;
        const double scale = fills ? std::max(box.width / own.width, box.height / own.height)
                                   : fitting_scale(own, box.extent());
        return Box::around(box.centre(), {own.width * scale, own.height * scale});
    }
};

// Strokes in coordinates of their own. Figures with the same id are the same, so a file may store one copy.
struct Figure {
    std::string id;  // empty for a figure that appears once
    std::vector<Stroke> strokes;
    Box bounds;  // holds all of the ink
    Transform placement;
};

struct Link {
    Box box;
    int page = 0;  // in the same file, from 1
};

using Item = std::variant<Stroke, Fill, Text, Picture, Figure, Link>;

// A frame's first items are moved, and show only within a box.
struct Window {
    Box box;
    Point shift;
    std::size_t items = 0;
};

struct Frame {
    Extent size;
    std::vector<Item> items;  // painted in order
    // For a part that is cut out of a page: where its corner was. Its ground is then clear, and not white.
    std::optional<Point> cut_from;
    std::optional<Window> window;
};

}  // namespace mazebook

// Gathers strokes in a grid's units into a figure of whole numbers, which makes a file small and quick to
// write.
#pragma once

#include <utility>

#include "frame/frame.h"
#include "paint/view.h"

namespace mazebook {

class Sketch {
public:
    // A square is divided into that many parts. Other grids' corners lie on no coarse lattice, and a hairline
    // across a huge cell would be lost in one.
    Sketch(const View& view, double square_parts)
        : parts_(view.grid().has_whole_squares() && view.grid().copy_count() == 1 &&
                         view.gauge.scale < 67 * view.gauge.wall
                     ? square_parts
                     : 512),
          figure_{.bounds =
                      Transform{parts_}(view.grid().bounds().inset(-1 - view.gauge.wall / view.gauge.scale)),
                  .placement = {view.to_page.scale / parts_, view.to_page.shift}} {}

    // `width` is in points.
    void stroke(const Path& path, double width, Colour colour, Cap cap = Cap::round) {
        if (path.empty()) return;
        figure_.strokes.push_back({path.snapped(parts_), width / figure_.placement.scale, colour, cap});
    }
    Figure finish() { return std::move(figure_); }

private:
    double parts_;
    Figure figure_;
};

}  // namespace mazebook

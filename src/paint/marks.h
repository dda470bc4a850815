// What shows a maze's start and finish: arrows or symbols, icons and words.
#pragma once

#include <array>
#include <memory>

#include "paint/lettering.h"
#include "paint/view.h"

namespace mazebook {

using Icons = std::array<std::shared_ptr<const Image>, 2>;  // start and finish, or both null

// The start's come first. An answer has no words and no icons.
struct Marks {
    double em = 0;
    std::array<TextBlock, 2> words;
    Icons icons;
    double icon_size = 0;

    // The room that they take above and below the maze, and at each side where an arrow may stand there.
    double band() const;
    double side_band() const;
};

// `area` is the maze with its bands.
void paint_marks(Frame& frame, const View& view, const Marks& marks, const Box& area,
                 const Lettering& lettering);

}  // namespace mazebook

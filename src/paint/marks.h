// What shows a maze's start and finish: arrows or symbols, icons and words.
#pragma once

#include <array>
#include <memory>

#include "paint/lettering.h"
#include "paint/view.h"

namespace mazebook {

using Icons = std::array<std::shared_ptr<const Image>, 2>;  // start and finish, or both null

// Any smaller, and an icon in the maze gives way to a symbol.
constexpr double kLeastInnerIcon = 11;

// The start's come first. An answer has no words and no icons.
struct Marks {
    double em = 0;
    std::array<TextBlock, 2> words;
    Icons icons;
    double usual_icon = 0;    // the size that the page keeps room for
    double largest_icon = 0;  // where there is room to spare
    double plain_arrow = 0;   // the size of type that arrows with no icons suit, if it is over `em`

    // The size of type that the arrows would suit.
    double arrow_size() const {
        return icons[0] ? std::max(usual_icon / 6.3, std::min(em, usual_icon / 4.5))
                        : std::max(em, plain_arrow);
    }
};

// The side of the square that an icon has at an end within the maze.
double inner_icon_size(const Board& board, Cell end, const Gauge& gauge);
// `area` is the maze with its bands, and `taken` holds what else stands there.
void paint_marks(Frame& frame, const View& view, const Marks& marks, const Box& area,
                 const std::vector<Box>& taken, const Lettering& lettering);

}  // namespace mazebook

#include "paint/marks.h"

#include <algorithm>
#include <numbers>

#include "paint/door_marks.h"
#include "paint/symbols.h"
#include "paint/tubes.h"

namespace mazebook {
namespace {

// A dot for the start and a star for the finish.
Fill end_symbol(Point centre, double diameter, bool is_start, Colour colour) {
    if (!is_start) return {star_at(centre, diameter), colour};
    Path dot;
    dot.add_circle(centre, 0.36 * diameter);
    return {std::move(dot), colour};
}

// The diameter of the largest disc that is clear of the walls at an end within the maze.
double clear_width(const Board& board, Cell end, const Gauge& gauge) {
    if (board.centre_room.holds(end)) {
        const Box box = gauge.has_corridors() ? room_floor(board.centre_room, gauge)
                                              : board.centre_room.box.inset(gauge.wall / 2 / gauge.scale);
        return std::min(box.width, box.height) * gauge.scale;
    }
    const bool is_hub = board.grid.type().rings && board.grid.centre(end) == board.grid.origin_of_cell(end);
    return gauge.disc() + (is_hub && !gauge.has_corridors() ? gauge.scale : 0);
}

// Its icon or else its symbol, and its word where that fits too. Nothing stands for it outside the maze,
// where a child would take that for the end itself.
void paint_inner_end(Frame& frame, const View& view, const Marks& marks, int which,
                     const Lettering& lettering) {
    const bool is_start = which == 0;
    const Board& board = *view.puzzle.board;
    const Cell cell = is_start ? view.puzzle.ends->start.cell : view.puzzle.ends->finish.cell;
    const Point centre = view.to_page(board.centre_room.holds(cell) ? board.centre_room.box.centre()
                                                                    : board.grid.centre(cell));
    const double side = inner_icon_size(board, cell, view.gauge);
    const bool has_icon = marks.icons[which] && side >= kLeastInnerIcon;
    const TextBlock& word = marks.words[which];
    const bool has_word =
        !word.empty() && word.width <= side && word.height() <= (has_icon ? 0.22 : 0.5) * side;
    const double room = has_word   ? side - word.height()
                        : has_icon ? side
                                   : 0.86 * clear_width(board, cell, view.gauge);
    const double size = std::min(room, has_icon ? marks.largest_icon : 3.5 * marks.em);

    Box box = Box::around(centre, {size, size + (has_word ? word.height() : 0)});
    if (has_word) {
        lettering.put(frame, word, Box::around(box.take_bottom(word.height()).centre(), word.extent()),
                      Align::centre, lettering.style().text_colour);
    }
    if (has_icon) {
        frame.items.emplace_back(Picture{marks.icons[which], box});
    } else {
        frame.items.emplace_back(end_symbol(box.centre(), size, is_start, lettering.style().accent_colour));
    }
}

}  // namespace

double inner_icon_size(const Board& board, Cell end, const Gauge& gauge) {
    const bool is_square = board.centre_room.holds(end) ? !board.centre_room.round
                                                        : board.grid.is_rectangle() && !gauge.has_corridors();
    return (is_square ? 0.82 : 0.93 / std::numbers::sqrt2) * clear_width(board, end, gauge);
}

void paint_marks(Frame& frame, const View& view, const Marks& marks, const Box& area,
                 const std::vector<Box>& taken, const Lettering& lettering) {
    Perimeter perimeter = perimeter_of(view);
    // Among several ways in, a mark at the start would be the answer.
    const bool start_is_secret = !perimeter.ways_in.empty();
    if (start_is_secret) perimeter.doors[0].reset();
    const auto placed = place_door_marks(perimeter, marks, area, taken);
    for (int which = start_is_secret ? 1 : 0; which < 2; ++which) {
        if (!placed[which]) {
            paint_inner_end(frame, view, marks, which, lettering);
            continue;
        }
        const auto& [arrow, icon, word] = *placed[which];
        frame.items.emplace_back(arrow_stroke(arrow, lettering.style().accent_colour));
        if (icon) frame.items.emplace_back(Picture{marks.icons[which], *icon});
        if (word)
            lettering.put(frame, marks.words[which], *word, Align::centre, lettering.style().text_colour);
    }
}

}  // namespace mazebook

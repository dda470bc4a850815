#include "paint/marks.h"

#include <algorithm>

#include "base/exact.h"
#include "paint/arrow.h"

namespace mazebook {
namespace {

// A dot for the start and a star for the finish.
Fill end_symbol(Point centre, double diameter, bool is_start, Colour colour) {
    Path path;
    if (is_start) {
        path.add_circle(centre, 0.36 * diameter);
    } else {
        std::vector<Point> corners;
        corners.reserve(10);
        for (int corner = 0; corner < 10; ++corner) {
            corners.push_back(centre + bearing(corner / 10.0) * (diameter * (corner % 2 == 0 ? 0.5 : 0.22)));
        }
        path.add_polygon(corners);
    }
    return {std::move(path), colour};
}

// The symbol, or the icon where the cell is large enough, and a legend beside the maze that says what it is.
void paint_inner_end(Frame& frame, const View& view, const Marks& marks, int which, FreeSpace& space,
                     const Lettering& lettering) {
    const bool is_start = which == 0;
    const Cell cell = is_start ? view.puzzle.ends->start.cell : view.puzzle.ends->finish.cell;
    const bool is_hub = view.grid().kind() == GridKind::circle && view.grid().centre(cell) == Point{};
    const bool is_roomy = is_hub && view.gauge.look == Look::walls;
    const double room = 0.86 * (view.gauge.disc() + (is_roomy ? view.gauge.scale : 0));
    const Point centre = view.to_page(view.grid().centre(cell));
    const Colour colour = lettering.style().accent_colour;
    const std::shared_ptr<const Image>& icon = marks.icons[which];
    const bool icon_inside = icon && room >= 34;
    if (icon_inside) {
        frame.items.emplace_back(Picture{icon, Box::around(centre, {0.8 * room, 0.8 * room})});
    } else {
        frame.items.emplace_back(end_symbol(centre, std::min(room, 3.5 * marks.em), is_start, colour));
    }

    const TextBlock& word = marks.words[which];
    if (word.empty() && !icon) return;
    const double symbol = icon_inside ? 0 : 1.5 * marks.em;
    const double picture = icon ? marks.icon_size + 0.3 * marks.em : 0;
    const Extent size{symbol + picture + word.width,
                      std::max({marks.em * 1.2, marks.icon_size, word.height()})};
    const Box maze = view.box();
    const Point corner = is_start ? Point{maze.x + size.width / 2, maze.y}
                                  : Point{maze.right() - size.width / 2, maze.bottom()};
    const Box legend = space.claim_in_band(corner, size);
    if (!icon_inside) {
        frame.items.emplace_back(end_symbol(lettering.part(legend, 1.2 * marks.em, Align::start).centre(),
                                            1.2 * marks.em, is_start, colour));
    }
    const Box rest = lettering.part(legend, picture + word.width, Align::end);
    if (icon) frame.items.emplace_back(Picture{icon, lettering.part(rest, marks.icon_size, Align::start)});
    lettering.put(frame, word, rest, Align::end, lettering.style().text_colour);
}

}  // namespace

double Marks::band() const {
    const double tallest = std::max({kArrowLength * em, icon_size, words[0].height(), words[1].height()});
    return tallest + (kArrowGap + 0.1) * em;
}

double Marks::side_band() const {
    const double least = words[0].empty() && words[1].empty() ? kArrowLength * em : 4 * em;
    return std::max({least, icon_size, words[0].width, words[1].width}) + (kArrowGap + 0.1) * em;
}

void paint_marks(Frame& frame, const View& view, const Marks& marks, const Box& area,
                 const Lettering& lettering) {
    const std::array ends{view.puzzle.ends->start, view.puzzle.ends->finish};
    FreeSpace space(view, area, marks.em);
    std::array<Anchors, 2> anchors;
    for (const int which : {0, 1}) {
        if (!ends[which].gap) continue;
        const Edge gap{ends[which].cell, *ends[which].gap};
        const Arrow arrow = arrow_at(view, gap, which == 0, marks.em, space);
        frame.items.emplace_back(arrow_stroke(arrow, lettering.style().accent_colour));
        anchors[which] = {{arrow.bounds()}, view.grid().outward(gap), view.box().centre() - arrow.tip};
        space.occupy(arrow.bounds());
    }
    if (ends[0].gap && ends[1].gap) {
        // Where the ends are neighbours, each one's word keeps to its own side.
        const Point apart = anchors[1].boxes[0].centre() - anchors[0].boxes[0].centre();
        if (dot(anchors[0].outward, anchors[1].outward) > 0 &&
            length(apart) < 10 * marks.em + 2 * marks.icon_size) {
            anchors[0].leaning = apart * -1;
            anchors[1].leaning = apart;
        }
    }
    for (const int which : {0, 1}) {
        if (!ends[which].gap) continue;
        if (marks.icons[which]) {
            const Box box = space.claim_beside(anchors[which], {marks.icon_size, marks.icon_size});
            anchors[which].boxes.push_back(box);
            frame.items.emplace_back(Picture{marks.icons[which], box});
        }
        if (marks.words[which].empty()) continue;
        const Box box = space.claim_beside(anchors[which], marks.words[which].extent());
        lettering.put(frame, marks.words[which], box, Align::centre, lettering.style().text_colour);
    }
    for (const int which : {0, 1}) {
        if (!ends[which].gap) paint_inner_end(frame, view, marks, which, space, lettering);
    }
}

}  // namespace mazebook

#include "kinds/shared/box_outlines.h"

#include <algorithm>

#include "kinds/shared/label_text.h"
#include "paint/drawing.h"

namespace mazebook {

std::vector<Label> labels_by_cell(const Puzzle& puzzle) {
    std::vector<Label> labels = puzzle.labels;
    std::ranges::sort(labels, {}, &Label::cell);
    return labels;
}

void paint_boxes(Frame& frame, const Drawing& drawing, Extent size, const Style& style) {
    const View& view = drawing.view;
    const double scale = view.gauge.scale;
    const double line = std::clamp(scale / 45, kLeastPuzzleWall, 1.6);
    Path plain;
    Path marked;
    for (const Label& label : labels_by_cell(view.puzzle)) {
        const bool is_marked = drawing.is_answer() ? label.on_route : view.is_end(label.cell);
        (is_marked ? marked : plain)
            .add_box(view.to_page(Box::around(view.grid().centre(label.cell), size)), 0.16 * scale);
    }
    if (drawing.is_answer()) {
        put_outlined(frame, std::move(plain), kWhite, kLeastPuzzleWall,
                     blend(style.wall_colour, kWhite, 0.6));
        put_outlined(frame, std::move(marked), blend(style.solution_colour, kWhite, 0.75),
                     std::clamp(scale / 14, 1.4, 3.2), style.solution_colour);
    } else {
        put_outlined(frame, std::move(plain), kWhite, line, style.wall_colour);
        put_outlined(frame, std::move(marked), blend(drawing.ground, kWhite, 0.3), 2 * line,
                     style.wall_colour);
    }
}

}  // namespace mazebook

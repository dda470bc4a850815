#include "paint/drawing.h"

#include <algorithm>

#include "paint/cut_walls.h"
#include "paint/ground.h"
#include "paint/route.h"
#include "paint/tubes.h"
#include "paint/walls.h"

namespace mazebook {

void paint_walls_and_route(Frame& frame, const View& view, const Rendering& rendering, const Style& style) {
    std::vector<Tint> tints;
    if (rendering.solution == Solution::line_on_distance) tints = distance_tints(view.puzzle);
    if (rendering.solution == Solution::line_on_order) tints = order_tints(view.puzzle);
    if (rendering.solution == Solution::filled) tints = {{style.solution_colour, view.puzzle.route}};

    const bool tubes = view.gauge.has_corridors();
    if (rendering.artwork) {
        paint_artwork(frame, view, rendering.artwork);
    } else {
        if (view.gauge.look == Look::paths) paint_ground(frame, view, rendering.ground, style.wall_colour);
        if (view.grid().cutout() != nullptr)
            paint_picture_parts(frame, view, rendering.ground, style.wall_colour);
    }
    if (!tubes) paint_tints(frame, view, tints);
    Figure walls = tubes ? tube_figure(view, style.wall_colour, tints) : wall_figure(view, style.wall_colour);
    if (!tubes || tints.empty()) walls.id = rendering.walls_id;
    frame.items.emplace_back(std::move(walls));
    if (rendering.solution != Solution::hidden && rendering.solution != Solution::filled)
        frame.items.emplace_back(route_figure(view, style.solution_colour, style.black_ink));
}

void paint_maze(Frame& frame, const Drawing& drawing, const Lettering& lettering) {
    if (std::ranges::none_of(drawing.painters, &KindPainter::draws_maze))
        paint_walls_and_route(frame, drawing.view,
                              {drawing.ground, drawing.artwork, drawing.solution, drawing.walls_id},
                              lettering.style());
    Box area = drawing.area;
    std::vector<Box> taken;
    for (const auto& painter : drawing.painters) {
        painter->paint(frame, drawing, lettering);
        if (!drawing.is_answer()) area = painter->marks_area(drawing.view, area);
        std::ranges::copy(painter->taken_boxes(drawing, lettering), std::back_inserter(taken));
    }
    if (drawing.has_guide && !drawing.is_answer())
        frame.items.emplace_back(
            guide_dots(drawing.view, blend(lettering.style().wall_colour, kWhite, 0.25)));
    if (drawing.view.puzzle.ends) paint_marks(frame, drawing.view, drawing.marks, area, taken, lettering);
}

}  // namespace mazebook

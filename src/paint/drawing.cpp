#include "paint/drawing.h"

#include "paint/cut_walls.h"
#include "paint/ground.h"
#include "paint/route.h"
#include "paint/tubes.h"
#include "paint/walls.h"

namespace mazebook {

void paint_maze(Frame& frame, const Drawing& drawing, const Lettering& lettering) {
    const View& view = drawing.view;
    const Style& style = lettering.style();
    std::vector<Tint> tints;
    if (drawing.solution == Solution::line_on_shade) tints = distance_tints(view.puzzle);
    if (drawing.solution == Solution::filled) tints = {{style.solution_colour, view.puzzle.route}};

    const bool tubes = view.gauge.has_corridors();
    if (view.gauge.look == Look::paths) paint_ground(frame, view, drawing.ground, style.wall_colour);
    if (view.grid().cutout() != nullptr) paint_picture_parts(frame, view, drawing.ground, style.wall_colour);
    if (!tubes) paint_tints(frame, view, tints);
    Figure walls = tubes ? tube_figure(view, style.wall_colour, tints) : wall_figure(view, style.wall_colour);
    if (!tubes || tints.empty()) walls.id = drawing.walls_id;
    frame.items.emplace_back(std::move(walls));
    if (!view.puzzle.ends) return;

    if (drawing.solution == Solution::line || drawing.solution == Solution::line_on_shade) {
        frame.items.emplace_back(route_figure(view, style.solution_colour));
    }
    for (const auto& painter : drawing.painters) painter->paint(frame, view, drawing.solution, lettering);
    paint_marks(frame, view, drawing.marks, drawing.area, lettering);
}

}  // namespace mazebook

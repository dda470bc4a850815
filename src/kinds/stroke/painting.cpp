#include "kinds/stroke/stroke.h"
#include "paint/drawing.h"
#include "paint/tubes.h"

namespace mazebook {
namespace {

// A pale band holds the path and its two pictures together, and parts them from the next row.
Fill band_behind(const Drawing& drawing) {
    const Box path = drawing.view.box();
    const double reach = std::max(drawing.marks.usual_icon, 3 * drawing.marks.em);
    const double least = path.height + 2 * reach;
    // Rows of one height look tidier, but one stroke on a page should not tint it all.
    const double height = drawing.area.height < 1.5 * least ? drawing.area.height : least;
    Path band;
    band.add_box(Box::around({drawing.area.centre().x, path.centre().y}, {drawing.area.width, height}),
                 drawing.marks.em);
    return {std::move(band), blend(drawing.ground, kWhite, 0.3)};
}

class StrokePainter final : public KindPainter {
public:
    KindText text(const Words& /*words*/) const override { return {}; }
    bool draws_maze() const override { return true; }
    Box marks_area(const View& /*view*/, const Box& area) const override { return area.inset(4); }

    void paint(Frame& frame, const Drawing& drawing, const Lettering& lettering) const override {
        const View& view = drawing.view;
        const Grid& grid = view.grid();
        const auto& [start, finish] = *view.puzzle.ends;
        if (view.gauge.look == Look::paths) frame.items.emplace_back(band_behind(drawing));
        Polyline line{grid.middle({start.cell, *start.gap})};
        for (const Cell cell : view.puzzle.route) line.push_back(grid.centre(cell));
        if (finish.gap) line.push_back(grid.middle({finish.cell, *finish.gap}));
        const Box floor = view.to_page(room_floor(view.puzzle.board->centre_room, view.gauge));
        const auto lay = [&](double wall, Colour colour) {
            Path path;
            path.add_polyline(line);
            frame.items.emplace_back(
                Stroke{path.transformed(view.to_page), view.gauge.path() + 2 * wall, colour, Cap::butt});
            if (finish.gap) return;
            Path clearing;
            clearing.add_circle(floor.centre(), floor.width / 2 + wall);
            frame.items.emplace_back(Fill{std::move(clearing), colour});
        };
        lay(view.gauge.wall, lettering.style().wall_colour);
        // Ink and floor that ended on one line would leave a hairline across the way in.
        const double beyond = 0.5 / view.gauge.scale;
        line.front() = line.front() + grid.outward({start.cell, *start.gap}) * beyond;
        if (finish.gap) line.back() = line.back() + grid.outward({finish.cell, *finish.gap}) * beyond;
        lay(0, kWhite);
    }
};

}  // namespace

std::shared_ptr<const KindPainter> stroke_painter() { return std::make_shared<StrokePainter>(); }

}  // namespace mazebook

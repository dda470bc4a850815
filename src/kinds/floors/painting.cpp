#include <algorithm>

#include "kinds/floors/floors.h"
#include "kinds/shared/label_text.h"
#include "paint/drawing.h"
#include "plan/wording.h"

namespace mazebook {
namespace {

// A tag that points the way: solid to go up, and hollow to go down, so that they differ with no colour.
void paint_stair(Frame& frame, Point centre, double disc, bool goes_up, const std::string& letter,
                 const Lettering& lettering) {
    const Colour ink = lettering.style().accent_colour;
    const double way = goes_up ? disc : -disc;
    const auto at = [&](double across, double up) { return centre + Point{across * disc, -up * way}; };
    Path tag;
    tag.add_polygon({at(0, 0.48), at(0.36, 0.2), at(0.36, -0.37), at(-0.36, -0.37), at(-0.36, 0.2)});
    put_outlined(frame, std::move(tag), goes_up ? ink : kWhite, std::max(kLeastPuzzleWall, 0.04 * disc), ink);
    Font font = label_font(lettering, disc / kStairMarkEms);
    const Box own = lettering.typesetter().measure(letter, font).ink;
    font.size = std::clamp(font.size * fitting_scale(own.extent(), {0.62 * disc, 0.56 * disc}),
                           std::min(font.size, kLeastLabelSize), font.size);
    put_centred(frame, letter, font, at(0, -0.04), goes_up ? kWhite : ink, lettering);
}

class FloorsPainter final : public KindPainter {
public:
    explicit FloorsPainter(std::vector<std::string> letters) : letters_(std::move(letters)) {}

    KindText text(const Words& words) const override { return {.rules = {{words.of("floors")}}}; }
    std::vector<std::string> labels() const override { return letters_; }

    std::optional<Crowding> crowding(const Gauge& gauge, const Lettering& /*lettering*/,
                                     double least_type) const override {
        if (gauge.disc() >= kStairMarkEms * least_type) return {};
        return Crowding{kStairMarkEms * least_type, "the cells are too small for the letters of the stairs"};
    }

    double least_answer_scale(const Lettering& /*lettering*/) const override { return 4; }

    std::vector<Box> taken_boxes(const Drawing& drawing, const Lettering& lettering) const override {
        std::vector<Box> boxes;
        for (const auto& [text, box] : captions(drawing, lettering)) boxes.push_back(box);
        return boxes;
    }

    void paint(Frame& frame, const Drawing& drawing, const Lettering& lettering) const override {
        for (const auto& [text, box] : captions(drawing, lettering))
            lettering.put(frame, text, box, Align::centre, lettering.style().text_colour);
        const View& view = drawing.view;
        // In a small answer they may cover a wall, since the line shows the way.
        const double disc = drawing.is_answer()
                                ? std::max(view.gauge.disc(), kStairMarkEms * least_answer_label(lettering))
                                : std::min(view.gauge.disc(), 4.5 * drawing.marks.em);
        const std::vector<Cell> feet = stair_feet(view.puzzle.maze);
        for (std::size_t stair = 0; stair < feet.size(); ++stair) {
            if (drawing.is_answer() && std::ranges::count(view.puzzle.route, feet[stair]) == 0) continue;
            for (const Cell cell : {feet[stair], view.puzzle.maze.stair_from(feet[stair])})
                paint_stair(frame, view.to_page(view.grid().centre(cell)), disc, cell == feet[stair],
                            letters_[stair], lettering);
        }
    }

private:
    // Above each floor, at the end that the start is not. Where the rows are too close for type, there are
    // none.
    static std::vector<std::pair<TextBlock, Box>> captions(const Drawing& drawing,
                                                           const Lettering& lettering) {
        const View& view = drawing.view;
        const std::vector<Box> floors = view.grid().copy_bounds();
        const double rim =
            view.gauge.wall / 2 + (view.gauge.look == Look::paths ? kGroundMargin * view.gauge.scale : 0);
        const double gap =
            Copies::gaps(view.grid().kind(), floors[0].extent()).height * view.gauge.scale - 2 * rim;
        const bool starts_on_right =
            view.grid().centre(view.puzzle.ends->start.cell).x > floors[0].centre().x + 0.1 * floors[0].width;
        std::vector<std::pair<TextBlock, Box>> all;
        for (const Box& floor : floors) {
            const Box box = view.to_page(floor);
            const TextBlock text =
                lettering.fit({numbered(lettering.style().words.of("floor"), static_cast<int>(all.size()) + 1,
                                        lettering.style()),
                               lettering.body(std::min(0.9 * drawing.marks.em, 0.62 * gap))},
                              {box.width, gap});
            if (text.height() > gap) return {};
            all.emplace_back(text, Box{starts_on_right ? box.x : box.right() - text.width,
                                       box.y - rim - text.height(), text.width, text.height()});
        }
        return all;
    }

    std::vector<std::string> letters_;
};

}  // namespace

std::shared_ptr<const KindPainter> floors_painter(std::vector<std::string> letters) {
    return std::make_shared<FloorsPainter>(std::move(letters));
}

}  // namespace mazebook

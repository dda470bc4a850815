#include <algorithm>

#include "kinds/jump/jump.h"
#include "kinds/shared/box_outlines.h"
#include "kinds/shared/label_text.h"
#include "paint/drawing.h"
#include "paint/symbols.h"
#include "plan/wording.h"

namespace mazebook {
namespace {

// Lengths are shares of a cell.
constexpr Extent kJumpBox{0.92, 0.92};
constexpr double kJumpType = 0.44;
constexpr double kMoveRadius = 0.2;

class JumpPainter final : public KindPainter {
public:
    JumpPainter(const Jump& jump, const Style& style)
        : text_(with_code({.rules = {{style.words.of("jump")},
                                     {numbered(style.words.of("jump_goal"), jump.moves(), style)}}},
                          jump.code_length(), style)) {
        // A jump passes over boxes, whose letters do not count.
        if (has_outcome()) text_.rules.back().text = style.words.of("jump_code");
    }

    KindText text(const Words& /*words*/) const override { return text_; }
    bool has_outcome() const override { return text_.boxes.count > 0; }
    bool draws_maze() const override { return true; }

    std::optional<Crowding> crowding(const Gauge& gauge, const Lettering& /*lettering*/,
                                     double least_type) const override {
        const double least = std::max(least_type / kJumpType, has_outcome() ? 3.3 * kLeastLabelSize : 0);
        if (gauge.scale >= least) return {};
        return Crowding{gauge.disc() * least / gauge.scale,
                        "the boxes are too small for what stands in them"};
    }

    double least_answer_scale(const Lettering& lettering) const override {
        return least_answer_label(lettering) / (1.35 * kMoveRadius);
    }

    void paint(Frame& frame, const Drawing& drawing, const Lettering& lettering) const override {
        const View& view = drawing.view;
        const Style& style = lettering.style();
        const double scale = view.gauge.scale;
        const auto is_faint = [&](const Label& label) { return drawing.is_answer() && !label.on_route; };
        const Colour faint = blend(style.wall_colour, kWhite, 0.55);
        paint_boxes(frame, drawing, kJumpBox, style);
        const Point aside = has_outcome() && !drawing.is_answer() ? Point{0.05, 0.05} : Point{};
        for (const Label& label : labels_by_cell(view.puzzle)) {
            const Point centre = view.to_page(view.grid().centre(label.cell) + aside);
            if (label.cell == view.puzzle.ends->finish.cell) {
                frame.items.emplace_back(Fill{star_at(centre, 0.66 * scale), style.accent_colour});
            } else {
                put_centred(frame, label.text, label_font(lettering, kJumpType * scale), centre,
                            is_faint(label) ? faint : style.text_colour, lettering);
            }
        }
        paint_code(frame, drawing, {-0.33, -0.33}, 0.16, lettering);
        if (drawing.is_answer()) number_moves(frame, view, lettering);
    }

private:
    // On the box where each lands.
    static void number_moves(Frame& frame, const View& view, const Lettering& lettering) {
        const double radius = std::max(kMoveRadius * view.gauge.scale, least_answer_label(lettering) / 1.35);
        for (int move = 1; move < std::ssize(view.puzzle.route); ++move) {
            const Point centre = view.to_page(view.grid().centre(view.puzzle.route[move]) + Point{0.3, 0.3});
            Path disc;
            disc.add_circle(centre, radius);
            frame.items.emplace_back(Fill{std::move(disc), lettering.style().solution_colour});
            put_centred(frame, lettering.style().numerals.whole(move), label_font(lettering, 1.35 * radius),
                        centre, kWhite, lettering);
        }
    }

    KindText text_;
};

}  // namespace

std::shared_ptr<const KindPainter> jump_painter(const Jump& jump, const Style& style) {
    return std::make_shared<JumpPainter>(jump, style);
}

}  // namespace mazebook

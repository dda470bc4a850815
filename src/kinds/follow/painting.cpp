#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.h"
#include "kinds/follow/follow.h"
#include "kinds/shared/box_outlines.h"
#include "kinds/shared/boxed_text.h"
#include "kinds/shared/label_text.h"
#include "paint/drawing.h"

namespace mazebook {

namespace {

// Lengths are shares of a cell.
constexpr Extent kFollowBox{0.9, 0.9};
constexpr Extent kFollowText{0.76, 0.76};
constexpr Extent kTextUnderCode{0.76, 0.46};

class FollowPainter final : public KindPainter {
public:
    FollowPainter(const Follow& follow, RuleLine rule, std::vector<std::shared_ptr<const Image>> pictures,
                  const Lettering& lettering)
        : rule_(std::move(rule)),
          pictures_(std::move(pictures)),
          code_(with_code({}, follow.code_length(), lettering.style())),
          room_(follow.code_length() > 0 ? kTextUnderCode : kFollowText) {
        for (const auto* items : {&follow.fitting(), &follow.others()}) {
            for (const Follow::Item& item : *items) {
                if (item.picture) continue;
                texts_.push_back(item.text);
                const double size = BoxedText(item.text, lettering).size_in(room_);
                if (size >= size_) continue;
                size_ = size;
                longest_ = item.text;
            }
        }
    }

    KindText text(const Words& /*words*/) const override {
        KindText text = code_;
        text.rules.insert(text.rules.begin(), rule_);
        return text;
    }
    bool has_outcome() const override { return code_.boxes.count > 0; }
    std::vector<std::string> labels() const override { return texts_; }
    bool draws_maze() const override { return true; }

    std::optional<Crowding> crowding(const Gauge& gauge, const Lettering& /*lettering*/,
                                     double least_type) const override {
        const double size = size_ * gauge.scale;
        if (size >= least_type) return {};
        return Crowding{gauge.disc() * least_type / size,
                        longest_.empty() ? "the boxes are too small for what stands in them"
                                         : fmt::format("{} does not fit its box in type of {:g} pt",
                                                       in_quotes(longest_), least_type)};
    }

    void paint(Frame& frame, const Drawing& drawing, const Lettering& lettering) const override {
        const View& view = drawing.view;
        const double scale = view.gauge.scale;
        const auto box_of = [&](const Label& label, Extent size) {
            return view.to_page(Box::around(view.grid().centre(label.cell), size));
        };
        paint_boxes(frame, drawing, kFollowBox, lettering.style());
        paint_code(frame, drawing, {-0.33, -0.35}, 0.15, lettering);
        if (drawing.is_answer() && size_ * scale < least_answer_label(lettering)) return;
        for (const Label& label : labels_by_cell(view.puzzle)) {
            if (drawing.is_answer() && !label.on_route) continue;
            if (label.picture) {
                frame.items.emplace_back(
                    Picture{pictures_[*label.picture],
                            box_of(label, has_outcome() ? Extent{0.54, 0.54} : Extent{0.7, 0.7})});
            } else {
                BoxedText(label.text, lettering).put(frame, box_of(label, room_), size_ * scale, lettering);
            }
        }
    }

private:
    RuleLine rule_;
    std::vector<std::shared_ptr<const Image>> pictures_;
    KindText code_;
    Extent room_;  // for a text
    std::vector<std::string> texts_;
    double size_ = 0.42;  // of type
    std::string longest_;
};

}  // namespace

std::shared_ptr<const KindPainter> follow_painter(const Follow& follow, RuleLine rule,
                                                  std::vector<std::shared_ptr<const Image>> pictures,
                                                  const Lettering& lettering) {
    return std::make_shared<FollowPainter>(follow, std::move(rule), std::move(pictures), lettering);
}

}  // namespace mazebook

#include "paint/trail_labels.h"

#include "paint/corridor.h"

namespace mazebook {
namespace {

Font label_font(const Lettering& lettering, double size) {
    return {lettering.style().font.family, size, true};
}

double size_for_labels(const std::vector<Label>& labels, const View& view, const Lettering& lettering) {
    std::vector<std::string> texts;
    texts.reserve(labels.size());
    for (const Label& label : labels) texts.push_back(label.text);
    const double largest = largest_label_size(texts, view.gauge, lettering);
    const double least = std::max(kLeastLabelSize, lettering.style().min_text_size);
    // Smaller than the cell allows, to leave room for a pencil.
    const double comfortable = std::min({0.85 * largest, 0.55 * view.gauge.disc(), 30.0});
    return std::min(largest, std::max(least, comfortable));
}

void put_label(Frame& frame, const View& view, const Label& label, const Font& font,
               const Lettering& lettering) {
    const Point ink = lettering.typesetter().measure(label.text, font).ink.centre();
    const Point origin = view.to_page(heart_of(view, label.cell)) - ink;
    frame.items.emplace_back(Text{label.text, font, origin, lettering.style().text_colour});
}

}  // namespace

double largest_label_size(const std::vector<std::string>& texts, const Gauge& gauge,
                          const Lettering& lettering) {
    constexpr double kTrialSize = 10;
    double widest = kTrialSize / 2;
    for (const std::string& text : texts) {
        const Box ink = lettering.typesetter().measure(text, label_font(lettering, kTrialSize)).ink;
        widest = std::max(widest, length({ink.width, ink.height}));
    }
    return kTrialSize * kLabelFill * gauge.disc() / widest;
}

void paint_labels(Frame& frame, const View& view, const Lettering& lettering) {
    // In the order of their cells, or copying the page's text would spell out the answer.
    std::vector<Label> labels = view.puzzle.labels;
    std::ranges::sort(labels, {}, &Label::cell);
    const Font font = label_font(lettering, size_for_labels(labels, view, lettering));
    for (const Label& label : labels) put_label(frame, view, label, font, lettering);
}

void paint_answer_labels(Frame& frame, const View& view, const Lettering& lettering) {
    std::vector<Label> labels = view.puzzle.labels;
    std::erase_if(labels, [](const Label& label) { return !label.on_route; });
    const Font font = label_font(lettering, size_for_labels(labels, view, lettering));
    if (labels.empty() || font.size < lettering.style().min_text_size) return;
    Path discs;
    for (const Label& label : labels) {
        discs.add_circle(view.to_page(heart_of(view, label.cell)), kLabelFill * view.gauge.disc() / 2);
    }
    frame.items.emplace_back(Fill{std::move(discs), blend(lettering.style().solution_colour, kWhite, 0.72)});
    for (const Label& label : labels) put_label(frame, view, label, font, lettering);
}

}  // namespace mazebook

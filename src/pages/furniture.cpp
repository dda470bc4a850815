#include "pages/furniture.h"

#include <algorithm>

#include "paint/gauge.h"

namespace mazebook {
namespace {

class FurnitureLayout {
public:
    FurnitureLayout(Frame& frame, Box area, const Lettering& lettering)
        : frame_(frame),
          rest_(area),
          lettering_(lettering),
          style_(lettering.style()),
          em_(page_em(lettering, area.extent())) {}

    const Box& rest() const { return rest_; }

    void name_row(const Furniture& text) {
        if (!text.name_line && !text.date_line && text.pupil.empty() && text.packet.empty()) return;
        const double band = 1.7 * em_;
        const double gap = 1.2 * em_;
        const TextBlock packet =
            lettering_.fit({text.packet, lettering_.body(em_, true)}, {rest_.width / 4, band});
        const double lines_width = rest_.width - (packet.empty() ? 0 : packet.width + gap);
        const double date_width = text.date_line ? 0.32 * lines_width : 0;
        const double name_width = lines_width - (text.date_line ? date_width + gap : 0);
        const auto prompt = [&](bool wanted, const std::string& word, double width) {
            return lettering_.fit({wanted ? word : "", lettering_.body(em_)}, {width / 2, band});
        };
        const TextBlock name = prompt(text.name_line, style_.words.name, name_width);
        const TextBlock date = prompt(text.date_line, style_.words.date, date_width);
        const double name_room = name_width - (name.empty() ? 0 : name.width + 0.9 * em_);
        const TextBlock pupil =
            lettering_.fit({text.pupil, lettering_.body(1.1 * em_, true)}, {name_room, band});

        const Box row =
            rest_.take_top(std::max({band, packet.height(), name.height(), date.height(), pupil.height()}));
        const Box lines = lettering_.part(row, lines_width, Align::start);
        const Box name_box = lettering_.part(lines, name_width, Align::start);
        blank_after(name, name_box);
        blank_after(date, lettering_.part(lines, date_width, Align::end));
        lettering_.put(frame_, pupil, lettering_.part(name_box, name_room, Align::end), Align::start,
                       style_.text_colour);
        lettering_.put(frame_, packet, row, Align::end, style_.text_colour);
        rest_.take_top(0.7 * em_);
    }

    void banner(const Furniture& text) {
        if (text.header.empty() && text.section.empty() && text.instruction.empty() && !text.one_row) return;
        const Phrase header{text.header, lettering_.heading(2 * em_)};
        const Phrase instruction{text.instruction, lettering_.body(em_)};
        if (text.one_row) {
            const auto [title, section] = lettering_.fit_pair(
                header, {text.section, lettering_.heading(1.3 * em_)}, {rest_.width, 2.9 * em_});
            const Box row = rest_.take_top(std::max({2.9 * em_, title.height(), section.height()}));
            lettering_.put(frame_, title, row, Align::start, style_.accent_colour);
            lettering_.put(frame_, section, row, title.empty() ? Align::start : Align::end,
                           style_.text_colour);
        } else if (top_line(header, 2.9 * em_, style_.accent_colour); text.section.empty()) {
            top_line(instruction, 1.8 * em_, style_.text_colour);
        } else {
            top_pair({text.section, lettering_.heading(1.15 * em_)}, instruction, 1.8 * em_, false);
        }
        add_rule(frame_, rest_, rest_.take_top(0.8 * em_).centre().y, 0.13 * em_, style_.accent_colour);
        rest_.take_top(0.6 * em_);
    }

    void running_head(const Furniture& text) {
        if (text.header.empty() && text.section.empty()) return;
        top_pair({text.header, lettering_.body(0.9 * em_)}, {text.section, lettering_.body(0.9 * em_, true)},
                 1.6 * em_, text.verso);
        add_rule(frame_, rest_, rest_.take_top(0.4 * em_).centre().y, 0, style_.accent_colour);
        rest_.take_top(0.7 * em_);
    }

    void instruction(const Furniture& text) {
        const TextBlock block =
            lettering_.fit({text.instruction, lettering_.body(em_)}, {rest_.width, 1.8 * em_});
        if (block.empty()) return;
        // At the top of its band, since no rule parts it from the puzzle.
        Box band = rest_.take_top(std::max(1.8 * em_, block.height()));
        lettering_.put(frame_, block, band.take_top(block.height()), Align::start, style_.text_colour);
    }

    void footer(const Furniture& text) {
        if (text.footer.empty() && text.folio.empty()) return;
        const Font font = lettering_.body(0.82 * em_);
        const double band = 1.55 * font.size;
        const auto [line, folio] =
            lettering_.fit_pair({text.footer, font}, {text.folio, font}, {rest_.width, band});
        put_pair(line, folio, rest_.take_bottom(std::max({band, line.height(), folio.height()})), text.verso);
        rest_.take_bottom(0.6 * em_);
    }

private:
    void blank_after(const TextBlock& prompt, const Box& box) {
        if (prompt.empty()) return;
        lettering_.put(frame_, prompt, box, Align::start, style_.text_colour);
        const Box blank = lettering_.part(box, box.width - prompt.width - 0.4 * em_, Align::end);
        add_rule(frame_, blank, box.bottom() - 0.1 * em_, 0, style_.text_colour);
    }

    void top_line(const Phrase& phrase, double band, Colour colour) {
        const TextBlock block = lettering_.fit(phrase, {rest_.width, band});
        if (block.empty()) return;
        lettering_.put(frame_, block, rest_.take_top(std::max(band, block.height())), Align::start, colour);
    }

    void top_pair(const Phrase& first, const Phrase& second, double band, bool swapped) {
        const auto [a, b] = lettering_.fit_pair(first, second, {rest_.width, band});
        put_pair(a, b, rest_.take_top(std::max({band, a.height(), b.height()})), swapped);
    }

    void put_pair(const TextBlock& first, const TextBlock& second, const Box& row, bool swapped) {
        lettering_.put(frame_, first, row, swapped ? Align::end : Align::start, style_.text_colour);
        lettering_.put(frame_, second, row, swapped ? Align::start : Align::end, style_.text_colour);
    }

    Frame& frame_;
    Box rest_;
    const Lettering& lettering_;
    const Style& style_;
    double em_;
};

}  // namespace

double page_em(const Lettering& lettering, Extent type_area) {
    constexpr double kAmplePage = 370;
    return lettering.em_within(type_area, kAmplePage);
}

void add_rule(Frame& frame, const Box& along, double y, double width, Colour colour) {
    Path path;
    path.move_to({along.x, y});
    path.line_to({along.right(), y});
    frame.items.emplace_back(Stroke{std::move(path), std::max(width, kLeastPuzzleWall), colour, Cap::butt});
}

Box set_furniture(Frame& frame, const Furniture& furniture, Box type_area, const Lettering& lettering) {
    FurnitureLayout layout(frame, type_area, lettering);
    layout.name_row(furniture);
    const Heading heading = lettering.style().heading;
    if (heading == Heading::banner) layout.banner(furniture);
    if (heading == Heading::running) layout.running_head(furniture);
    if (heading != Heading::banner) layout.instruction(furniture);
    layout.footer(furniture);
    return layout.rest();
}

}  // namespace mazebook

#include "pages/display.h"

#include "pages/furniture.h"

namespace mazebook {

double display_em(const Box& body) { return std::min(body.width, 0.8 * body.height) / 33; }

Random emblem_stream(const BookSpec& spec, std::string_view part) {
    return Random().derive(spec.seed).derive(spec.series_name).derive(part);
}

void refuse_overflow(const Place& place) {
    throw Refusal(
        place, "this text is too long for its page, even at the smallest size",
        "Shorten it, or use larger paper. In front_pages and back_pages, divide it between two entries.");
}

double reading_em(const Lettering& lettering, const Box& body) {
    return std::max(page_em(lettering, body.extent()), 0.8 * display_em(body));
}

TextBlock fit_paragraphs(Phrase phrase, Extent room, const Lettering& lettering) {
    std::string& text = phrase.text;
    text.erase(text.find_last_not_of('\n') + 1);
    if (text.empty()) return {};
    text += '\n';
    TextBlock block = lettering.fit(phrase, room);
    while (!block.empty() && block.lines.back().text.empty()) block.lines.pop_back();
    return block;
}

void set_page_title(Frame& frame, Box& body, const std::string& title, const Lettering& lettering) {
    const double em = reading_em(lettering, body);
    Column column(body, lettering);
    column.add({title, lettering.heading(2.2 * em)}, 0.2, lettering.style().accent_colour);
    body.take_top(0.06 * body.height);
    column.put(frame, body.take_top(column.height()).y);
    const Box space = body.take_top(2.8 * em);
    add_rule(frame, lettering.part(space, std::min(4 * em, space.width), Align::centre), space.y + 0.8 * em,
             0.12 * em, lettering.style().accent_colour);
}

}  // namespace mazebook

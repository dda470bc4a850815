#include "book/matter.h"

#include "book/page_text.h"
#include "book/wording.h"
#include "paint/emblem.h"

namespace mazebook {
namespace {

// Display type follows the page, so that a title has the same weight on any paper.
double display_em(const Box& body) { return std::min(body.width, 0.8 * body.height) / 33; }

Random emblem_stream(const BookSpec& spec, std::string_view part) {
    return Random().derive(spec.seed).derive(spec.series_name).derive(part);
}

// Centred blocks, one under another.
class Column {
public:
    Column(const Box& box, const Lettering& lettering) : box_(box), lettering_(lettering) {}

    // `share` is how much of the box's height it may take before it shrinks.
    void add(const Phrase& phrase, double share, Colour colour, double space_before = 0) {
        TextBlock block = lettering_.fit(phrase, {box_.width, share * box_.height});
        if (block.empty()) return;
        height_ += (parts_.empty() ? 0 : space_before) + block.height();
        parts_.push_back({std::move(block), colour, height_});
    }
    double height() const { return height_; }
    void put(Frame& frame, double top) const {
        for (const auto& [block, colour, bottom] : parts_) {
            lettering_.put(frame, block, {box_.x, top + bottom - block.height(), box_.width, block.height()},
                           Align::centre, colour);
        }
    }

private:
    struct Part {
        TextBlock block;
        Colour colour;
        double bottom = 0;
    };

    Box box_;
    const Lettering& lettering_;
    std::vector<Part> parts_;
    double height_ = 0;
};

struct Titling {
    double title_size = 0;  // in display ems
    Colour title;
    Colour text;
};

// Sets the title at the top of the box and the author at its foot, and returns what is left between them.
Box set_titling(Frame& frame, const Plan& plan, const Page& page, Box box, const Titling& look,
                const Lettering& lettering) {
    const BookSpec& spec = *plan.spec;
    const auto own = [&](const std::string& text) { return personalised(text, spec, packet_of(plan, page)); };
    const double em = display_em(box);
    Column head(box, lettering);
    head.add({own(spec.title), lettering.heading(look.title_size * em)}, 0.3, look.title);
    head.add({own(spec.subtitle), lettering.body(1.5 * em)}, 0.12, look.text, 0.4 * em);
    Column foot(box, lettering);
    foot.add({own(spec.author), lettering.body(1.4 * em)}, 0.1, look.text);
    head.put(frame, box.take_top(head.height()).y);
    foot.put(frame, box.take_bottom(foot.height()).y);
    if (box.height < 0) refuse_overflow(spec.places.of("title"));
    return box;
}

void set_belongs_to(Frame& frame, const Plan& plan, const Page& page, const Box& body,
                    const Lettering& lettering) {
    const Style& style = lettering.style();
    const Packet& packet = *packet_of(plan, page);
    const double em = display_em(body);
    const Box inner = body.inset(3 * em, 0);
    Column plate(inner, lettering);
    plate.add({style.words.belongs_to, lettering.heading(1.9 * em)}, 0.2, style.accent_colour);
    Column name(inner, lettering);
    name.add({packet.pupil != nullptr ? packet.pupil->name : "", lettering.body(1.8 * em)}, 0.15,
             style.text_colour);
    const double blank = std::max(4.5 * em, name.height() + em);
    const Box frame_box = Box::around({body.centre().x, body.y + 0.45 * body.height},
                                      {body.width - 2 * em, plate.height() + blank + 13 * em});
    if (frame_box.y < body.y) refuse_overflow(page.extra->place);

    Path border;
    border.add_box(frame_box, em);
    frame.items.emplace_back(
        Stroke{std::move(border), std::max(kLeastPuzzleWall, 0.12 * em), style.accent_colour});
    Box rest{inner.x, frame_box.y + 2 * em, inner.width, frame_box.height};
    paint_emblem(frame, rest.take_top(6 * em), 4, style.accent_colour, emblem_stream(*plan.spec, "plate"));
    plate.put(frame, rest.take_top(plate.height() + 1.5 * em).y + 1.5 * em);
    const double line = rest.take_top(blank).bottom();
    name.put(frame, line - name.height());
    add_rule(frame, inner, line, 0, style.text_colour);
}

}  // namespace

void refuse_overflow(const Place& place) {
    throw Refusal(
        place, "this text is too long for its page, even at the smallest size",
        "Shorten it, or use larger paper. In front_pages and back_pages, divide it between two entries.");
}

double reading_em(const Lettering& lettering, const Box& body) {
    return std::max(page_em(lettering, body.extent()), 0.8 * display_em(body));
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

void set_cover(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering) {
    const Style& style = lettering.style();
    const Box body = dress_page(frame, plan, page, lettering);
    const double em = display_em(body);
    // With a title page behind it the cover can be bold. Otherwise it is a worksheet's, and saves ink.
    const Colour accent = style.accent_colour;
    const bool solid = style.title_page && 0.3 * accent.red + 0.59 * accent.green + 0.11 * accent.blue < 0.55;
    if (solid) {
        Path panel;
        panel.add_box(body);
        frame.items.emplace_back(Fill{std::move(panel), accent});
    }
    const Colour ink = solid ? kWhite : accent;
    Path border;
    border.add_box(body.inset(solid ? 0.8 * em : std::max(0.5, 0.1 * em)), solid ? 0 : em);
    frame.items.emplace_back(
        Stroke{std::move(border), std::max(kLeastPuzzleWall, (solid ? 0.07 : 0.18) * em), ink});
    const Box between = set_titling(frame, plan, page, body.inset(2.6 * em, 3.2 * em),
                                    {4, ink, solid ? kWhite : style.text_colour}, lettering);
    paint_emblem(frame, between.inset(0, 1.6 * em), 11, solid ? blend(kWhite, accent, 0.08) : accent,
                 emblem_stream(*plan.spec, "cover"));
}

void set_title_page(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering) {
    const Style& style = lettering.style();
    Box body = dress_page(frame, plan, page, lettering);
    const double em = display_em(body);
    body.take_bottom(0.1 * body.height);
    body.take_top(0.16 * body.height);
    const Box between = set_titling(frame, plan, page, body.inset(em, 0),
                                    {3.4, style.accent_colour, style.text_colour}, lettering);
    const double side = std::min(12 * em, between.height - 2 * em);
    paint_emblem(frame, Box::around(between.centre(), {side, side}), 6, style.accent_colour,
                 emblem_stream(*plan.spec, "title"));
}

void set_opener(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering) {
    const BookSpec& spec = *plan.spec;
    const Box body = dress_page(frame, plan, page, lettering);
    const double em = display_em(body);
    Column column(body.inset(em, 0), lettering);
    column.add({section_name(spec, *page.section, packet_of(plan, page)), lettering.heading(2.8 * em)}, 0.4,
               spec.style.accent_colour);
    column.add({maze_span(spec, *page.section), lettering.body(1.15 * em)}, 0.1, spec.style.text_colour,
               0.6 * em);
    const double spare = body.height - column.height() - 10 * em;
    if (spare < 0) refuse_overflow(page.section->places.of("title"));
    const Box emblem{body.x, body.y + 0.38 * spare, body.width, 8 * em};
    // It gains a ring with each section, as the mazes usually grow.
    paint_emblem(frame, emblem, 3 + std::min(page.section->position, 4), spec.style.accent_colour,
                 emblem_stream(spec, "opener").derive(page.section->position));
    column.put(frame, emblem.bottom() + 2 * em);
}

void set_extra_page(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering) {
    const ExtraPage& extra = *page.extra;
    Box body = dress_page(frame, plan, page, lettering);
    if (extra.kind == ExtraPage::Kind::belongs_to) {
        set_belongs_to(frame, plan, page, body, lettering);
        return;
    }
    const auto own = [&](const std::string& text) {
        return personalised(text, *plan.spec, packet_of(plan, page));
    };
    const double em = reading_em(lettering, body);
    if (!extra.title.empty()) set_page_title(frame, body, own(extra.title), lettering);
    // Text alone is a notice, such as a copyright, and stands small at the foot of its page.
    const bool notice = extra.title.empty() && !page.image;
    const Box measure =
        lettering.part(body, std::min(body.width, 36 * em), notice ? Align::start : Align::centre);
    const double picture = page.image ? body.height / 3 : 0;
    std::string text = own(extra.text);
    text.erase(text.find_last_not_of('\n') + 1);
    // The line end makes it a paragraph, which wraps before it shrinks.
    TextBlock block =
        lettering.fit({text.empty() ? "" : text + '\n', lettering.body((notice ? 0.8 : 1.05) * em)},
                      {measure.width, body.height - picture});
    while (!block.empty() && block.lines.back().text.empty()) block.lines.pop_back();
    if (block.height() > body.height - picture) refuse_overflow(extra.place);
    const Box strip = notice ? body.take_bottom(block.height()) : body.take_top(block.height());
    lettering.put(frame, block, {measure.x, strip.y, measure.width, strip.height},
                  !notice && block.lines.size() == 1 ? Align::centre : Align::start,
                  lettering.style().text_colour);
    if (page.image) frame.items.emplace_back(Picture{page.image, body.inset(0, em)});
}

}  // namespace mazebook

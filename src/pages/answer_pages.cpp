#include "pages/answer_pages.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"
#include "pages/page_text.h"
#include "plan/allowance.h"
#include "plan/margins.h"
#include "plan/wording.h"
#include "puzzle/ends.h"

namespace mazebook {
namespace {

double typical_aspect(const Plan& plan, const std::vector<int>& entries) {
    std::vector<double> aspects;
    aspects.reserve(entries.size());
    for (const int entry : entries) {
        const Box& bounds = plan.entries[entry].blueprint.footprint.bounds;
        aspects.push_back(bounds.width / bounds.height);
    }
    std::ranges::sort(aspects);
    return aspects[aspects.size() / 2];
}

// What the answers' pages have room for, judged with the longest text that any of them bears.
class AnswerRoom {
public:
    AnswerRoom(const Plan& plan, const std::vector<int>& entries, const Lettering& lettering)
        : plan_(plan),
          entries_(entries),
          lettering_(lettering),
          aspect_(typical_aspect(plan, entries)),
          area_(type_area(*plan.spec, widest_inner_margin(*plan.spec), 1)) {
        const Style& style = lettering.style();
        Frame scratch;
        body_ = set_furniture(
                    scratch,
                    {.name_line = plan.spec->class_set.has_value(),
                     .header = style.header.empty() ? "" : "-",
                     .section = "-",
                     .folio = style.show_page || shows_seed(*plan.spec) || !style.footer.empty() ? "-" : ""},
                    area_, lettering)
                    .extent();
    }

    Arrangement arrangement(int per_page) const {
        return arrange(body_,
                       {per_page, slot_gap(*plan_.spec), 3 * page_em(lettering_, area_.extent()), aspect_});
    }

    // `mixed` pages hold more than one pupil's answers, so each bears a name.
    bool is_legible(int per_page, bool mixed, double least_cell) const {
        const Slot slot(longest_text(mixed), arrangement(per_page).slot_in(body_, slot_gap(*plan_.spec)),
                        lettering_);
        return !slot.breaks_caption() && std::ranges::all_of(entries_, [&](int entry) {
            const Footprint& maze = plan_.entries[entry].blueprint.footprint;
            // On poster paper, it is memory that limits a page.
            return fitting_scale(maze.bounds.extent(), slot.room(false)) >= least_cell &&
                   per_page * maze.cells <= limits::kMazeCells;
        });
    }

private:
    SlotText longest_text(bool mixed) const {
        const Page page{.packet = mixed ? std::nullopt : std::optional(0)};
        Entry last = plan_.entries[entries_.back()];
        last.folio = last.number;  // near enough, as pages are not yet numbered
        SlotText longest = answer_text(plan_, page, last);
        for (const int entry : entries_) {
            std::string note = answer_text(plan_, page, plan_.entries[entry]).note;
            if (terminal_width(code_points(note)) > terminal_width(code_points(longest.note)))
                longest.note = std::move(note);
        }
        return longest;
    }

    const Plan& plan_;
    const std::vector<int>& entries_;
    const Lettering& lettering_;
    double aspect_;
    Box area_;
    Extent body_;
};

// The config's number, or else the most up to the usual number at which every answer can still be read.
int answers_per_page(const BookSpec& spec, const AnswerRoom& room, bool several_packets,
                     std::int64_t per_packet) {
    if (spec.answers_per_page) return *spec.answers_per_page;
    // The teacher's own choice in a style, and a key that the whole class shares, need no squeezing.
    const bool compact = several_packets && !spec.style.places.given("answers_per_page");
    const int usual = compact ? 12 : spec.style.answers_per_page;
    const double least_cell =
        compact ? std::max(1.3 * kMillimetre, spec.style.min_path_width / 2.5) : 0.8 * kMillimetre;
    for (const int count : {usual, 9, 6, 4, 2}) {
        const bool mixed = several_packets && 2 * per_packet <= count;
        if (count <= usual && room.is_legible(count, mixed, least_cell)) return count;
    }
    return 1;
}

}  // namespace

std::vector<Page> answer_pages(const Plan& plan, const Lettering& lettering) {
    std::vector<int> entries;
    for (int number = 0; number < std::ssize(plan.entries); ++number) {
        const Entry& entry = plan.entries[number];
        if (entry.original == number && has_ends(entry.section->options.ends)) entries.push_back(number);
    }
    if (entries.empty() || plan.spec->answers == AnswersPlace::none) return {};
    const auto packet_of_entry = [&](int entry) { return plan.entries[entry].packet; };
    const auto per_packet = std::ranges::count(entries, packet_of_entry(entries.front()), packet_of_entry);

    const AnswerRoom room(plan, entries, lettering);
    const int per_page = answers_per_page(*plan.spec, room, per_packet < std::ssize(entries), per_packet);
    const Arrangement arrangement = room.arrangement(per_page);
    std::vector<Page> pages;
    for (const int entry : entries) {
        const int packet = packet_of_entry(entry);
        const bool opens_packet = pages.empty() || packet_of_entry(pages.back().entries.back()) != packet;
        if (pages.empty() || std::ssize(pages.back().entries) + (opens_packet ? per_packet : 1) > per_page) {
            pages.push_back({.kind = PageKind::answers, .packet = packet, .arrangement = arrangement});
        }
        if (pages.back().packet != packet) pages.back().packet.reset();
        pages.back().entries.push_back(entry);
    }
    return pages;
}

}  // namespace mazebook

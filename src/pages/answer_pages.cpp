#include "pages/answer_pages.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"
#include "pages/fit.h"
#include "pages/key_blocks.h"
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
        const Box& bounds = plan.entries[entry].blueprint.bounds(true);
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
          area_(type_area(*plan.spec, widest_inner_margin(*plan.spec), 1)),
          longest_text_(longest_text()) {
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

    // `mixed` pages hold more than one pupil's answers, so any row may bear a heading.
    bool is_legible(Arrangement arrangement, bool mixed, double least_cell) const {
        const double headings = mixed ? arrangement.rows * block_heading_height(lettering_, body_) : 0;
        const Slot slot(longest_text_,
                        arrangement.slot_in({body_.width, body_.height - headings}, slot_gap(*plan_.spec)),
                        lettering_);
        return !slot.breaks_caption() && std::ranges::all_of(entries_, [&](int entry) {
            const Blueprint& maze = plan_.entries[entry].blueprint;
            // On poster paper, it is memory that limits a page.
            return fitting_scale(maze.bounds(true).extent(), slot.room({maze.bounds(true)})) >=
                       std::max(least_cell, 1.03 * least_answer_scale(plan_.entries[entry], lettering_)) &&
                   arrangement.columns * arrangement.rows * maze.footprint.cells <= limits::kMazeCells;
        });
    }

private:
    SlotText longest_text() const {
        Entry last = plan_.entries[std::ranges::max(entries_, {},
                                                    [&](int entry) { return plan_.entries[entry].number; })];
        last.folio = last.number;  // near enough, as pages are not yet numbered
        SlotText longest = answer_text(plan_, last);
        for (const int entry : entries_) {
            std::string note = answer_text(plan_, plan_.entries[entry]).note;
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
    SlotText longest_text_;
    Extent body_;
};

// The entries of each packet that has answers of its own.
using AnswerBlocks = std::vector<std::vector<int>>;

// The teacher's own choice in a style, and a key that the whole class shares, need no squeezing.
bool is_compact(const BookSpec& spec, const AnswerBlocks& blocks) {
    return blocks.size() > 1 && !spec.style.places.given("answers_per_page");
}

double least_answer_cell(const BookSpec& spec, const AnswerBlocks& blocks) {
    return is_compact(spec, blocks) ? std::max(1.3 * kMillimetre, spec.style.min_path_width / 2.5)
                                    : 0.8 * kMillimetre;
}

// A pupil joins a page only if all of their answers fit on it.
std::vector<Page> filled_pages(const Plan& plan, const AnswerBlocks& blocks, Arrangement arrangement,
                               int per_page) {
    std::vector<Page> pages;
    SlotCursor cursor(arrangement.columns);
    for (const std::vector<int>& block : blocks) {
        const int size = static_cast<int>(block.size());
        cursor.add_block(size);
        if (!pages.empty() && cursor.used() <= arrangement.columns * arrangement.rows &&
            std::ssize(pages.back().entries) + size <= per_page) {
            pages.back().packet.reset();
            pages.back().entries.insert(pages.back().entries.end(), block.begin(), block.end());
            continue;
        }
        for (int first = 0; first < size; first += per_page) {
            const int last = std::min(first + per_page, size);
            pages.push_back({.kind = PageKind::answers,
                             .packet = plan.entries[block.front()].packet,
                             .entries = {block.begin() + first, block.begin() + last},
                             .arrangement = arrangement});
            cursor = SlotCursor(arrangement.columns);
            cursor.add_block(last - first);
        }
    }
    return pages;
}

bool mixes_pupils(const std::vector<Page>& pages) {
    return std::ranges::any_of(pages, [](const Page& page) { return !page.packet; });
}

// The config's number, or else the most up to the usual number at which every answer can still be read.
int answers_per_page(const Plan& plan, const AnswerRoom& room, const AnswerBlocks& blocks) {
    const BookSpec& spec = *plan.spec;
    if (spec.answers_per_page) return *spec.answers_per_page;
    const int usual = is_compact(spec, blocks) ? 12 : spec.style.answers_per_page;
    for (const int count : {usual, 9, 6, 4, 2}) {
        if (count > usual) continue;
        const Arrangement arrangement = room.arrangement(count);
        const bool mixed = mixes_pupils(filled_pages(plan, blocks, arrangement, count));
        if (room.is_legible(arrangement, mixed, least_answer_cell(spec, blocks))) return count;
    }
    return 1;
}

}  // namespace

std::vector<Page> answer_pages(const Plan& plan, const Lettering& lettering) {
    std::vector<int> entries;
    AnswerBlocks blocks;
    for (int number = 0; number < std::ssize(plan.entries); ++number) {
        const Entry& entry = plan.entries[number];
        if (entry.original != number || !has_ends(entry.section->options.ends)) continue;
        if (entries.empty() || plan.entries[entries.back()].packet != entry.packet) blocks.emplace_back();
        blocks.back().push_back(number);
        entries.push_back(number);
    }
    if (entries.empty() || plan.spec->answers == AnswersPlace::none) return {};

    const AnswerRoom room(plan, entries, lettering);
    const int per_page = answers_per_page(plan, room, blocks);
    const Arrangement usual = room.arrangement(per_page);
    std::vector<Page> pages = filled_pages(plan, blocks, usual, per_page);
    // Blocks of four leave rows of three half empty, so a column more or fewer may save paper.
    for (const int columns : {usual.columns + 1, usual.columns - 1}) {
        if (blocks.size() == 1 || columns < 1 || columns > per_page) continue;
        const Arrangement other{columns, per_page / columns};
        std::vector<Page> fewer = filled_pages(plan, blocks, other, columns * other.rows);
        if (fewer.size() < pages.size() &&
            room.is_legible(other, true, least_answer_cell(*plan.spec, blocks)))
            pages = std::move(fewer);
    }
    return pages;
}

}  // namespace mazebook

#include "pages/answer_pages.h"

#include <algorithm>
#include <iterator>

#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"
#include "pages/fit.h"
#include "pages/page_text.h"
#include "pages/pupil_blocks.h"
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

    // The entries whose answers could not be read on those pages, which share one arrangement.
    std::vector<int> illegible_on(const std::vector<Page>& pages, double least_cell) const {
        const Arrangement arrangement = pages.front().arrangement;
        // Where a page holds more than one pupil's answers, any row may bear a heading.
        double heading = 0;
        for (const Page& page : pages) {
            if (!page.packet)
                heading = std::max(heading, block_heading_height(plan_, page, body_, lettering_));
        }
        const Slot slot(longest_text_,
                        arrangement.slot_in({body_.width, body_.height - arrangement.rows * heading},
                                            slot_gap(*plan_.spec)),
                        lettering_);
        std::vector<int> illegible = entries_;
        std::erase_if(illegible, [&](int entry) {
            const Blueprint& maze = plan_.entries[entry].blueprint;
            // On poster paper, it is memory that limits a page.
            return !slot.breaks_caption() &&
                   fitting_scale(maze.bounds(true).extent(), slot.room({maze.bounds(true)})) >=
                       std::max(least_cell, 1.03 * least_answer_scale(plan_.entries[entry], lettering_)) &&
                   arrangement.columns * arrangement.rows * maze.footprint.cells <= limits::kMazeCells;
        });
        return illegible;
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

AnswerBlocks blocks_of(const Plan& plan, const std::vector<int>& entries) {
    AnswerBlocks blocks;
    for (const int entry : entries) {
        if (blocks.empty() || plan.entries[blocks.back().back()].packet != plan.entries[entry].packet)
            blocks.emplace_back();
        blocks.back().push_back(entry);
    }
    return blocks;
}

// Pages that all have one arrangement.
struct EvenPages {
    std::vector<Page> pages;
    std::vector<std::vector<int>> obstacles;  // for each fuller arrangement, the entries that ruled it out
};

// The config's number to a page, or else the most up to the usual number at which every answer can be read.
EvenPages even_pages(const Plan& plan, const std::vector<int>& entries, const Lettering& lettering) {
    const BookSpec& spec = *plan.spec;
    const AnswerBlocks blocks = blocks_of(plan, entries);
    const AnswerRoom room(plan, entries, lettering);
    const double least_cell = least_answer_cell(spec, blocks);
    int per_page =
        spec.answers_per_page.value_or(is_compact(spec, blocks) ? 12 : spec.style.answers_per_page);
    EvenPages even;
    for (const int fewer : {9, 6, 4, 2, 1, 0}) {
        if (fewer >= per_page) continue;
        even.pages = filled_pages(plan, blocks, room.arrangement(per_page), per_page);
        if (spec.answers_per_page || fewer == 0) break;
        std::vector<int> illegible = room.illegible_on(even.pages, least_cell);
        if (illegible.empty()) break;
        even.obstacles.push_back(std::move(illegible));
        per_page = fewer;
    }
    // Blocks of four leave rows of three half empty, so a column more or fewer may save paper.
    const int usual = room.arrangement(per_page).columns;
    for (const int columns : {usual + 1, usual - 1}) {
        if (blocks.size() == 1 || columns < 1 || columns > per_page) continue;
        const Arrangement other{columns, per_page / columns};
        std::vector<Page> fewer = filled_pages(plan, blocks, other, columns * other.rows);
        if (fewer.size() < even.pages.size() && room.illegible_on(fewer, least_cell).empty())
            even.pages = std::move(fewer);
    }
    return even;
}

// The `large` answers have pages of their own: after the others in a class's key, and in their turn in a
// book's.
std::vector<Page> divided_pages(const Plan& plan, std::vector<int> entries, const std::vector<int>& large,
                                const Lettering& lettering) {
    const auto is_small = [&](int entry) { return !std::ranges::binary_search(large, entry); };
    if (blocks_of(plan, entries).size() > 1) std::ranges::stable_partition(entries, is_small);
    std::vector<Page> pages;
    for (auto first = entries.begin(); first != entries.end();) {
        const auto last = std::find_if(first, entries.end(),
                                       [&](int entry) { return is_small(entry) != is_small(*first); });
        EvenPages run = even_pages(plan, {first, last}, lettering);
        std::ranges::move(run.pages, std::back_inserter(pages));
        first = last;
    }
    return pages;
}

}  // namespace

std::vector<Page> answer_pages(const Plan& plan, const Lettering& lettering) {
    std::vector<int> entries;
    for (int number = 0; number < std::ssize(plan.entries); ++number) {
        const Entry& entry = plan.entries[number];
        if (entry.original == number && has_answer(*entry.section)) entries.push_back(number);
    }
    if (entries.empty() || plan.spec->answers == AnswersPlace::none) return {};

    auto [pages, obstacles] = even_pages(plan, entries, lettering);
    // One size is easier to look through, so it gives way only to save a third of the paper.
    std::size_t most = 2 * pages.size() / 3;
    for (const std::vector<int>& large : obstacles) {
        if (large.size() == entries.size()) continue;
        std::vector<Page> divided = divided_pages(plan, entries, large, lettering);
        if (divided.size() > most) continue;
        most = divided.size() - 1;
        pages = std::move(divided);
    }
    return std::move(pages);
}

}  // namespace mazebook

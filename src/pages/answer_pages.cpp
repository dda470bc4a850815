#include "pages/answer_pages.h"

#include <algorithm>

#include "base/limits.h"
#include "base/units.h"
#include "pages/nominal.h"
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

// The config's number, or else the most up to the usual number at which every answer can still be read.
int answers_per_page(const Plan& plan, const std::vector<int>& entries, double aspect) {
    const BookSpec& spec = *plan.spec;
    if (spec.answers_per_page) return *spec.answers_per_page;
    // The teacher's own choice in a style, and a key that the whole class shares, need no squeezing.
    const bool compact = spec.class_set && !spec.style.places.given("answers_per_page") &&
                         plan.entries[entries.front()].packet != plan.entries[entries.back()].packet;
    const int usual = compact ? 12 : spec.style.answers_per_page;
    const double least_cell =
        compact ? std::max(1.3 * kMillimetre, spec.style.min_path_width / 2.5) : 0.8 * kMillimetre;
    for (const int count : {usual, 9, 6, 4, 2}) {
        if (count > usual) continue;
        const Extent room = answers_layout(spec, count, aspect).room;
        const auto legible = [&](int entry) {
            const Footprint& maze = plan.entries[entry].blueprint.footprint;
            // On poster paper, it is memory that limits a page.
            return fitting_scale(maze.bounds.extent(), room) >= least_cell &&
                   count * maze.cells <= limits::kMazeCells;
        };
        if (std::ranges::all_of(entries, legible)) return count;
    }
    return 1;
}

}  // namespace

std::vector<Page> answer_pages(const Plan& plan) {
    std::vector<int> entries;
    for (int number = 0; number < std::ssize(plan.entries); ++number) {
        const Entry& entry = plan.entries[number];
        if (entry.original == number && has_ends(entry.section->options.ends)) entries.push_back(number);
    }
    if (entries.empty() || plan.spec->answers == AnswersPlace::none) return {};
    const double aspect = typical_aspect(plan, entries);
    const int per_page = answers_per_page(plan, entries, aspect);
    const Arrangement arrangement = answers_layout(*plan.spec, per_page, aspect).arrangement;
    const auto packet_of_entry = [&](int entry) { return plan.entries[entry].packet; };
    const auto per_packet = std::ranges::count(entries, packet_of_entry(entries.front()), packet_of_entry);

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

#include "book/planning.h"

#include <set>

#include "book/combinations.h"
#include "book/fit.h"
#include "book/imposition.h"
#include "book/kdp.h"
#include "book/margins.h"
#include "book/packets.h"
#include "book/pagination.h"

namespace mazebook {
namespace {

// Lays out every page with no maze in it, which gives each entry its spots and shows what does not fit.
void place_mazes(Plan& plan, const Lettering& lettering, const Workshop& workshop, Faults& faults) {
    // A section's mazes fail alike, so the first of each kind speaks for the rest.
    std::set<std::pair<const SectionSpec*, Severity>> reported;
    for (int number = 0; number < std::ssize(plan.documents); ++number) {
        const Document& document = plan.documents[number];
        for (const Page& page : document.pages) {
            workshop.checkpoint();
            const bool answers = page.kind == PageKind::answers;
            if (reported.contains({page.section, Severity::error}) || (answers && faults.failed())) continue;
            Frame scratch;
            for (const MazePlace& place : lay_out_page(scratch, plan, document, page, lettering)) {
                const Spot spot{number, page.side, place.gauge, place.to_page};
                if (answers) {
                    plan.entries[place.entry].answer = spot;
                } else {
                    plan.entries[place.entry].puzzle = spot;
                }
                std::optional<Fault> fault =
                    answers ? answer_fit_fault(plan, place) : puzzle_fit_fault(plan, place, lettering);
                if (fault && reported.emplace(page.section, fault->severity).second)
                    faults.add(std::move(*fault));
            }
        }
    }
    for (Entry& entry : plan.entries) entry.answer = plan.entries[entry.original].answer;
}

void plan_pages(Plan& plan, const Workshop& workshop, bool has_every_maze, Faults& faults) {
    const BookSpec& spec = *plan.spec;
    const Lettering lettering(spec.style, workshop.typesetter);
    paginate(plan, lettering, workshop.artist);
    const int pages = static_cast<int>(plan.documents[0].pages.size());
    plan.inner_margin = inner_margin(spec, pages);
    for (Document& document : plan.documents) impose(spec, document);
    place_mazes(plan, lettering, workshop, faults);
    if (spec.print == PrintMode::kdp && has_every_maze) check_kdp_length(spec, pages, faults);
}

}  // namespace

Plan plan_book(const BookSpec& spec, const std::optional<std::string>& pupil, const Workshop& workshop,
               Faults& faults) {
    Plan plan{.spec = &spec, .inner_margin = widest_inner_margin(spec)};
    warn_of_overruled_keys(spec, faults);
    if (spec.print == PrintMode::kdp) check_kdp_style(spec, faults);
    try {
        plan.packets = make_packets(spec, pupil, workshop.typesetter);
        add_entries(plan, workshop, faults);
        if (!plan.entries.empty()) plan_pages(plan, workshop, !faults.failed(), faults);
    } catch (const Refusal& refusal) {
        faults.add(refusal.fault());
    }
    return plan;
}

}  // namespace mazebook

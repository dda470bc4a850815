#include "pages/planning.h"

#include <set>

#include "pages/fit.h"
#include "pages/pagination.h"
#include "plan/combinations.h"
#include "plan/imposition.h"
#include "plan/kdp.h"
#include "plan/margins.h"
#include "plan/packets.h"

namespace mazebook {
namespace {

// Lays out every page with no maze in it, which gives each entry its spots and shows what does not fit.
void place_mazes(Plan& plan, const Lettering& lettering, const PlanningContext& context, Faults& faults) {
    // A section's mazes fail alike, so the first of each kind speaks for the rest.
    std::set<std::pair<const SectionSpec*, Severity>> reported;
    for (int number = 0; number < std::ssize(plan.documents); ++number) {
        const Document& document = plan.documents[number];
        for (const Page& page : document.pages) {
            context.checkpoint();
            const bool answers = page.kind == PageKind::answers;
            if (reported.contains({page.section, Severity::error}) || (answers && faults.failed())) continue;
            Frame scratch;
            for (const MazePlace& place : lay_out_page(scratch, plan, document, page, lettering)) {
                const Placement placement{number, page.side, place.gauge, place.to_page};
                if (answers) {
                    plan.entries[place.entry].answer = placement;
                } else {
                    plan.entries[place.entry].puzzle = placement;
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

void plan_pages(Plan& plan, const PlanningContext& context, bool has_every_maze, Faults& faults) {
    const BookSpec& spec = *plan.spec;
    const Lettering lettering(spec.style, context.typesetter);
    paginate(plan, lettering, context.images);
    const int pages = static_cast<int>(plan.documents[0].pages.size());
    plan.inner_margin = inner_margin(spec, pages);
    for (Document& document : plan.documents) impose(spec, document);
    place_mazes(plan, lettering, context, faults);
    if (spec.print == PrintMode::kdp && has_every_maze) check_kdp_length(spec, pages, faults);
}

}  // namespace

Plan plan_book(const BookSpec& spec, const std::optional<std::string>& pupil, const PlanningContext& context,
               Faults& faults) {
    Plan plan{.spec = &spec, .inner_margin = widest_inner_margin(spec)};
    warn_of_overruled_keys(spec, faults);
    if (spec.print == PrintMode::kdp) check_kdp_style(spec, faults);
    try {
        plan.packets = make_packets(spec, pupil, context.typesetter);
        add_entries(plan, context, faults);
        if (!plan.entries.empty()) plan_pages(plan, context, !faults.failed(), faults);
    } catch (const Refusal& refusal) {
        faults.add(refusal.fault());
    }
    return plan;
}

}  // namespace mazebook

#include "pages/planning.h"

#include <algorithm>
#include <set>

#include "pages/fit.h"
#include "pages/marking.h"
#include "pages/pagination.h"
#include "pages/resolution.h"
#include "plan/combinations.h"
#include "plan/imposition.h"
#include "plan/kdp.h"
#include "plan/margins.h"
#include "plan/packets.h"
#include "plan/remedies.h"

namespace mazebook {
namespace {

// Lays out every page with no maze in it, which gives each entry its spots and shows what does not fit.
void place_mazes(Plan& plan, const PlanningContext& context, Faults& faults) {
    // A section's mazes fail alike, so the first of each kind speaks for the rest.
    std::set<std::pair<const SectionSpec*, Severity>> reported;
    for (int number = 0; number < std::ssize(plan.documents); ++number) {
        const Document& document = plan.documents[number];
        for (const Page& page : document.pages) {
            context.checkpoint();
            const bool answers = page.kind == PageKind::answers;
            const bool needs_every_maze = answers || page.kind == PageKind::wraparound;
            if (reported.contains({page.section, Severity::error}) || (needs_every_maze && faults.failed()))
                continue;
            const Lettering lettering(page.style(*plan.spec), context.typesetter);
            Frame scratch;
            for (const MazePlace& place : lay_out_page(scratch, plan, document, page, lettering)) {
                const Placement placement{number, page.face, place.gauge, place.to_page};
                if (answers) {
                    plan.entries[place.entry].answer = placement;
                } else {
                    plan.entries[place.entry].puzzle = placement;
                    check_maze_pictures(plan, place, faults);
                }
                std::optional<Fault> misfit = answers ? answer_fit_fault(plan, place, lettering)
                                                      : puzzle_fit_fault(plan, place, lettering);
                if (!misfit || !reported.emplace(page.section, misfit->severity).second) continue;
                const Entry& entry = plan.entries[place.entry];
                faults.add(met_in_section(std::move(*misfit), *plan.spec, *entry.section,
                                          &plan.packets[entry.packet]));
            }
            check_page_pictures(plan, page, scratch, faults);
        }
    }
    for (Entry& entry : plan.entries) entry.answer = plan.entries[entry.original].answer;
}

void order_pages(Plan& plan, const Lettering& lettering, const PlanningContext& context) {
    const BookSpec& spec = *plan.spec;
    paginate(plan, lettering, context.images);
    plan.inner_margin = inner_margin(spec, static_cast<int>(plan.documents[0].pages.size()));
    for (Document& document : plan.documents) impose(spec, document);
}

void plan_pages(Plan& plan, const PlanningContext& context, Faults& faults) {
    const Lettering lettering(plan.spec->style, context.typesetter);
    order_pages(plan, lettering, context);
    place_mazes(plan, context, faults);
}

void add_marking_sheet(Plan& plan, const PlanningContext& context, Faults& faults) {
    const BookSpec& spec = *plan.spec;
    Document sheet{Document::Role::marking, marking_pages(plan, Lettering(spec.style, context.typesetter))};
    for (int page = 0; page < std::ssize(sheet.pages); ++page) {
        sheet.faces.push_back({page});
        sheet.pages[page].face = page + 1;
    }
    if (!sheet.pages.empty()) {
        plan.documents.push_back(std::move(sheet));
    } else if (spec.places.given("marking")) {
        faults.warn(spec.places.of("marking"),
                    "no puzzle here ends in letters, a word or an entrance, so there is no marking sheet",
                    "Give a quiz code: true, or remove marking.");
    }
}

// Puts the true mazes in place of a page's stand-ins. False if there is a fault.
bool resolve_page(Plan& plan, FaceNumber face, const Page& page, PlanningContext& context) {
    const Lettering lettering(plan.spec->puzzle_style(), context.typesetter);
    context.is_wanted = [&](const SectionSpec& section, const Packet& packet, int turn) {
        return &section == page.section &&
               packet.place_in_class == plan.packets[*page.packet].place_in_class &&
               std::ranges::any_of(page.entries,
                                   [&](int number) { return plan.entries[number].turn == turn; });
    };
    Plan resolved{.spec = plan.spec, .packets = plan.packets};
    Faults faults;
    add_entries(resolved, context, faults);
    if (faults.failed()) return false;
    for (const int number : page.entries) {
        resolved.entries[number].folio = page.folio;
        resolved.entries[number].original = number;
        plan.entries[number] = std::move(resolved.entries[number]);
    }
    Frame scratch;
    for (const MazePlace& place :
         lay_out_page(scratch, plan, plan.documents[face.document], page, lettering)) {
        plan.entries[place.entry].puzzle = {face.document, page.face, place.gauge, place.to_page};
        const std::optional<Fault> misfit = puzzle_fit_fault(plan, place, lettering);
        if (misfit && misfit->severity == Severity::error) return false;
    }
    return true;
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
        const bool has_every_maze = !faults.failed();
        if (plan.entries.empty()) return plan;
        plan_pages(plan, context, faults);
        if (spec.marking && !pupil && has_every_maze) add_marking_sheet(plan, context, faults);
        if (spec.print == PrintMode::kdp && has_every_maze)
            check_kdp_interior(spec, plan.documents[0], faults);
    } catch (const Refusal& refusal) {
        faults.add(refusal.fault());
    }
    return plan;
}

void check_sections(const BookSpec& spec, const PlanningContext& context, Faults& faults) {
    Plan plan{.spec = &spec, .inner_margin = widest_inner_margin(spec)};
    try {
        plan.packets = make_packets(spec, {}, context.typesetter);
        add_entries(plan, context, faults);
        if (!plan.entries.empty()) plan_pages(plan, context, faults);
    } catch (const Refusal& refusal) {
        faults.add(refusal.fault());
    }
}

std::optional<FaceNumber> plan_draft(Plan& plan, const BookSpec& spec, const FacePicker& pick,
                                     PlanningContext context) {
    const Lettering lettering(spec.style, context.typesetter);
    plan = {.spec = &spec, .inner_margin = widest_inner_margin(spec)};
    context.is_wanted = [](const SectionSpec&, const Packet&, int) { return false; };
    try {
        Faults faults;
        plan.packets = make_packets(spec, {}, context.typesetter);
        add_entries(plan, context, faults);
        if (faults.failed() || plan.entries.empty()) return {};
        order_pages(plan, lettering, context);
        const FaceNumber face = pick(plan);
        for (const Page* page : pages_on(plan, face)) {
            // These show mazes from all over the book.
            if (page->kind == PageKind::answers || page->kind == PageKind::wraparound ||
                (page->kind == PageKind::cover && spec.cover))
                return {};
            if (page->kind == PageKind::puzzles && !resolve_page(plan, face, *page, context)) return {};
        }
        return face;
    } catch (const Refusal&) {
        return {};
    }
}

std::vector<const Page*> pages_on(const Plan& plan, FaceNumber face) {
    const Document& document = plan.documents[face.document];
    std::vector<const Page*> pages;
    for (const int number : document.faces[face.face - 1]) pages.push_back(&document.pages[number]);
    return pages;
}

}  // namespace mazebook

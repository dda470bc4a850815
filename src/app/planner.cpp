#include "app/planner.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "app/fixes.h"
#include "app/font_coverage.h"
#include "app/load.h"
#include "pages/planning.h"
#include "plan/sizes_ahead.h"
#include "render/fonts.h"
#include "render/image_reader.h"

namespace mazebook {
namespace {

// Warns of ink that will not show on the paper.
void check_colours(const Style& style, Faults& faults) {
    for (const auto& [key, colour, inked] :
         {std::tuple{"wall_colour", style.wall_colour, "the walls"},
          std::tuple{"text_colour", style.text_colour, "the text"},
          std::tuple{"accent_colour", style.accent_colour, "headings and arrows"},
          std::tuple{"solution_colour", style.solution_colour, "the solutions"}}) {
        if (!is_nearly_white(colour)) continue;
        faults.warn(
            style.places.of(key),
            fmt::format("this colour is white or nearly so, and {} will not show on white paper", inked),
            "Choose a darker colour.");
    }
}

void select_faces(Edition& edition, const std::optional<PageSelection>& pages) {
    const Plan& plan = edition.plan;
    const auto is_selected = [&](int face) { return !pages || pages->contains(face); };
    edition.documents.resize(plan.documents.size());
    for (std::size_t document = 0; document < plan.documents.size(); ++document) {
        std::vector<int>& faces = edition.documents[document].faces = {};
        for (int face = 1; face <= std::ssize(plan.documents[document].faces); ++face) {
            if (is_selected(face) && (!pages || plan.documents[document].role != Document::Role::marking))
                faces.push_back(face);
        }
    }
    edition.shown.clear();
    for (int number = 0; number < std::ssize(plan.entries); ++number) {
        const Entry& entry = plan.entries[number];
        bool has_puzzle = false;
        for (int sheet = 0; sheet < edition.spec.puzzle_sheets(); ++sheet)
            has_puzzle |= is_selected(entry.puzzle.face + sheet);
        if (has_puzzle || (entry.answer && is_selected(entry.answer->face))) edition.shown.push_back(number);
    }
}

}  // namespace

Planner::Planner(const BuildRequest& request, const Files& files, RunControl& control)
    : request_(request), files_(files), control_(control), sizes_(control.stop()) {}

void Planner::size_ahead(std::span<const Edition> editions) {
    SizesAhead ahead;
    for (const Edition& edition : editions) ahead.add(edition.spec, request_.pupil, context_for(edition));
    ahead.run(*control_.host().workers, control_.threads(), [this] { control_.advance(Stage::planning, 0); });
}

void Planner::plan(Edition& edition, Faults& faults) {
    if (request_.pages && !edition.spec.places.given("seed")) {
        faults.error({edition.spec.places.whole.source},
                     "--pages needs the seed of the whole book, or the mazes would be new ones",
                     "The seed is in the summary of that build, and in most footers. Add it to the command, "
                     "as in --seed 123456.");
    }
    edition.plan = plan_book(edition.spec, request_.pupil, context_for(edition), faults);
    for (Fault& warning : images_for(edition).warnings()) faults.add(std::move(warning));
    check_colours(edition.spec.style, faults);
    check_font_coverage(edition, faults);
    if (!faults.failed()) select_faces(edition, request_.pages);
}

std::optional<FaceNumber> Planner::draft(Edition& edition, const FacePicker& pick) {
    return plan_draft(edition.plan, edition.spec, pick, context_for(edition));
}

void Planner::add_fixes(const std::vector<Edition>& editions, BuildResult& result) {
    std::vector<Edition> on_trial;  // only to hold the typesetters that no edition has
    const auto context_on_trial = [&](BookSpec& spec) {
        Faults reported;
        load_fonts(spec.style, files_, control_.host().fonts, reported);
        Edition edition{.spec = {.style = spec.style}, .host_fonts = control_.host().fonts};
        for (const std::vector<Edition>* known : {&editions, &std::as_const(on_trial)}) {
            const auto alike = std::ranges::find(*known, edition.text_setting(), &Edition::text_setting);
            if (alike != known->end()) return context_for(*alike);
        }
        edition.typesetter = make_typesetter(edition.text_setting());
        return context_for(on_trial.emplace_back(std::move(edition)));
    };
    for (std::size_t config = 0; config < result.reloads.size(); ++config) {
        mazebook::add_fixes(
            {request_.configs[config], result.reloads[config], context_on_trial, result.reloads.size() == 1},
            sizes_, result.faults);
    }
}

ImageReader& Planner::images_for(const Edition& edition) {
    const std::vector<std::filesystem::path> fonts = edition.text_setting().font_files;
    const PictureStyle style = edition.spec.style.pictures.value_or(PictureStyle::lines);
    std::unique_ptr<ImageReader>& images = images_[{fonts, style}];
    const Host& host = control_.host();
    if (!images) images = make_image_reader(files_, {host.stop, fonts, host.fonts, host.workers, style});
    return *images;
}

PlanningContext Planner::context_for(const Edition& edition) {
    return {*edition.typesetter, images_for(edition), sizes_,
            [this] { control_.advance(Stage::planning, 0); }};
}

}  // namespace mazebook

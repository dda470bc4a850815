#include "app/build.h"

#include "app/choose.h"
#include "app/font_files.h"
#include "app/manifest.h"
#include "app/outputs.h"
#include "app/publish.h"
#include "app/type_check.h"
#include "config/load.h"
#include "maze/effort.h"
#include "pages/planning.h"
#include "plan/margins.h"
#include "plan/packets.h"
#include "render/image_reader.h"

namespace mazebook {
namespace {

// Two configs with one seed would have the same mazes.
std::string spare_seed_for(const BuildRequest& request, int series) {
    if (series == 0) return request.spare_seed;
    return std::to_string(100'000 + Random().derive(request.spare_seed).derive(series).below(900'000));
}

std::vector<Edition> load_editions(const BuildRequest& request, BuildResult& result) {
    std::vector<Edition> editions;
    for (int series = 0; series < std::ssize(request.configs); ++series) {
        LoadedConfig config =
            load_config(request.configs[series],
                        {request.settings, spare_seed_for(request, series), request.files}, result.faults);
        result.inputs.insert(result.inputs.end(), config.inputs.begin(), config.inputs.end());
        for (BookSpec& spec : config.books) {
            load_fonts(spec.style, *request.files, result.faults);
            editions.push_back({std::move(spec), series});
        }
    }
    return editions;
}

// The books of a series may have different classes. If none has the pupil, each stays to say so.
void keep_books_of(const std::string& pupil, std::vector<Edition>& editions) {
    const auto lacks_pupil = [&](const Edition& edition) {
        try {
            return make_packets(edition.spec, pupil, *edition.typesetter).empty();
        } catch (const Refusal&) {
            return true;
        }
    };
    if (!std::ranges::all_of(editions, lacks_pupil)) std::erase_if(editions, lacks_pupil);
}

void plan_editions(std::vector<Edition>& editions, const BuildRequest& request, RunControl& control,
                   BuildResult& result) {
    control.begin("Planning the pages", 0);
    const auto checkpoint = [&] { control.advance(); };
    const std::unique_ptr<ImageReader> images = make_image_reader(*request.files);
    SizeCache sizes(request.stop);
    std::map<std::string, std::shared_ptr<const Typesetter>> typesetters;  // by language
    for (Edition& edition : editions) {
        std::shared_ptr<const Typesetter>& typesetter = typesetters[edition.spec.style.language];
        if (!typesetter) typesetter = make_typesetter(edition.text_setting());
        edition.typesetter = typesetter;
    }
    if (request.pupil) keep_books_of(*request.pupil, editions);
    for (Edition& edition : editions) {
        const PlanningContext context{*edition.typesetter, *images, sizes, checkpoint};
        edition.plan = plan_book(edition.spec, request.pupil, context, result.faults);
        check_type(edition, result.faults);
    }
    try {
        if (!result.faults.failed()) name_outputs(editions, request, result.inputs, result.faults);
    } catch (const Refusal& refusal) {
        result.faults.add(refusal.fault());
    }
}

std::int64_t count_mazes(const std::vector<Edition>& editions) {
    std::int64_t mazes = 0;
    for (const Edition& edition : editions) mazes += std::ssize(edition.plan.entries);
    return mazes;
}

void write_files(const std::vector<Edition>& editions, const BuildRequest& request, RunControl& control) {
    std::int64_t sides = 0;
    for (const Edition& edition : editions) {
        for (const Document& document : edition.plan.documents) sides += std::ssize(document.sides);
    }
    Staging staging;
    staging.make_folder(output_folder(request));
    control.begin("Drawing pages", sides);
    for (const Edition& edition : editions) publish(edition, staging, control);
    if (request.manifest) {
        control.begin("Writing the manifest", count_mazes(editions));
        write_manifest(editions, *request.manifest, staging, control);
    }
    request.stop.check();
    staging.commit();
}

void widen(std::optional<Span>& span, double value) {
    span = span ? Span{std::min(span->least, value), std::max(span->most, value)} : Span{value, value};
}

BookSummary summary_of(const Edition& edition) {
    const BookSpec& spec = edition.spec;
    const Plan& plan = edition.plan;
    const Extent side = side_extent(spec);
    BookSummary summary{.paper_name = spec.paper_name,
                        .print = spec.print,
                        .landscape = side.width > side.height,
                        .blank_backs = spec.blank_backs,
                        .mazes = std::ssize(plan.entries),
                        .seed = spec.seed,
                        .seed_is_spare = !spec.places.given("seed")};
    for (std::size_t document = 0; document < plan.documents.size(); ++document) {
        summary.documents.push_back(
            {edition.paths[document], static_cast<int>(plan.documents[document].sides.size())});
    }
    std::optional<Span> widths;
    for (const Entry& entry : plan.entries) {
        if (entry.chosen.effort) widen(summary.levels, level_of_effort(*entry.chosen.effort));
        widen(widths, entry.puzzle.gauge.path());
        summary.exact_paths = summary.exact_paths || entry.path_width.has_value();
    }
    summary.path_widths = *widths;
    for (const Packet& packet : plan.packets) {
        if (packet.pupil != nullptr) summary.pupils.push_back(packet.label);
    }
    return summary;
}

}  // namespace

BuildResult build(const BuildRequest& request) {
    BuildResult result;
    std::vector<Edition> editions = load_editions(request, result);
    RunControl control(request);
    plan_editions(editions, request, control, result);
    if (result.faults.failed()) return result;

    control.begin("Making mazes", count_mazes(editions));
    std::map<int, TakenMazes> taken;  // by series
    for (Edition& edition : editions)
        choose_mazes(edition.plan, taken[edition.series], control, result.faults);
    try {
        if (request.write) write_files(editions, request, control);
    } catch (const Failure& failure) {
        result.failure = failure.fault();
        return result;
    }
    for (const Edition& edition : editions) result.books.push_back(summary_of(edition));
    return result;
}

}  // namespace mazebook

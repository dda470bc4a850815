#include "app/write_pages.h"

#include "app/imprint.h"
#include "base/text.h"
#include "pages/bookmarks.h"
#include "pages/draw.h"
#include "plan/wording.h"

namespace mazebook {
namespace {

DocumentInfo info_of(const Edition& edition, int document) {
    const BookSpec& spec = edition.spec;
    const Plan& plan = edition.plan;
    const auto own = [&](const std::string& text) {
        return personalised(text, spec, plan.packets.size() == 1 ? plan.packets.data() : nullptr);
    };
    return {.title = joined(
                {own(spec.title),
                 plan.documents[document].role == Document::Role::answers ? spec.style.words.answers : ""},
                " – "),
            .subject = own(spec.subtitle),
            .author = own(spec.author),
            .text = edition.text_setting(),
            .opaque = spec.print == PrintMode::kdp,
            .comment = imprint_comment(imprint_of(plan))};
}

}  // namespace

int window_for(const Plan& plan, const RunControl& control) {
    constexpr int kCellsInFlight = 500'000;
    int largest = 1;
    for (const Entry& entry : plan.entries) largest = std::max(largest, entry.blueprint.footprint.cells);
    return std::clamp(kCellsInFlight / (4 * largest), 2, 16 * control.threads());
}

namespace {

void write_crops(const Edition& edition, const AppendBytes& append, RunControl& control) {
    const std::filesystem::path* path = nullptr;
    const std::unique_ptr<Writer> writer =
        make_writer(edition.format, info_of(edition, 0),
                    [&](int /*file*/, std::string_view bytes) { append(*path, bytes); });
    const auto draw = [&](int place) {
        return draw_cropped(edition.plan, edition.crops[place].entry, *edition.typesetter, control.stop());
    };
    control.in_order(edition.crops.size(), window_for(edition.plan, control), draw,
                     [&](int place, std::array<Frame, 2> frames) {
                         for (std::size_t at = 0; at < edition.crops[place].paths.size(); ++at) {
                             path = &edition.crops[place].paths[at];
                             writer->add_page(std::move(frames.at(at)));
                         }
                     });
}

}  // namespace

void write_pages(const Edition& edition, const AppendBytes& append, RunControl& control) {
    if (!edition.crops.empty()) return write_crops(edition, append, control);
    const Plan& plan = edition.plan;
    for (int document = 0; document < std::ssize(plan.documents); ++document) {
        const DocumentFiles& files = edition.documents[document];
        if (files.paths.empty()) continue;
        // An excerpt's links and bookmarks would lead to pages that it does not have.
        const bool whole = files.faces.size() == plan.documents[document].faces.size();
        DocumentInfo info = info_of(edition, document);
        if (whole) info.navigation = navigation_of(plan, document);
        const std::unique_ptr<Writer> writer =
            make_writer(edition.format, std::move(info),
                        [&](int file, std::string_view bytes) { append(files.paths[file], bytes); });
        const auto draw = [&](int place) {
            Frame frame =
                draw_face(plan, document, files.faces[place] - 1, *edition.typesetter, control.stop());
            if (!whole)
                std::erase_if(frame.items,
                              [](const Item& item) { return std::holds_alternative<Link>(item); });
            return writer->prepare(std::move(frame));
        };
        control.in_order(files.faces.size(), window_for(plan, control), draw,
                         [&](int /*place*/, PreparedPage page) {
                             writer->add_prepared(std::move(page));
                             control.advance(Stage::drawing);
                         });
        writer->finish();
    }
}

bool is_short(const Edition& edition) {
    constexpr std::int64_t kMostCells = 200'000;
    constexpr std::size_t kMostPages = 300;
    return edition.format == FileFormat::pdf && edition.plan.cells <= kMostCells &&
           edition.plan.documents[0].faces.size() <= kMostPages;
}

void write_side_by_side(const std::vector<Edition*>& editions, const AppendBytes& append,
                        RunControl& control) {
    if (editions.size() == 1) return write_pages(*editions.front(), append, control);
    using Bytes = std::map<std::filesystem::path, std::string>;
    const auto write = [&](int at) {
        const Host alone{.stop = control.stop()};
        RunControl own(alone);
        Bytes files;
        write_pages(
            *editions[at],
            [&](const std::filesystem::path& file, std::string_view bytes) { files[file] += bytes; }, own);
        return files;
    };
    control.in_order(editions.size(), 2 * control.threads(), write, [&](int at, const Bytes& files) {
        for (const auto& [file, bytes] : files) append(file, bytes);
        for (const DocumentFiles& document : editions[at]->documents)
            control.advance(Stage::drawing, std::ssize(document.faces));
    });
}

}  // namespace mazebook

#include "app/publish.h"

#include "app/in_order.h"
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
    return {.title = joined({own(spec.title), document > 0 ? spec.style.words.answers : ""}, " – "),
            .subject = own(spec.subtitle),
            .author = own(spec.author),
            .text = edition.text_setting(),
            .outline = outline_of(plan, document),
            .opaque = spec.print == PrintMode::kdp};
}

}  // namespace

int window_for(const Plan& plan, const RunControl& control) {
    constexpr int kCellsInFlight = 500'000;
    int largest = 1;
    for (const Entry& entry : plan.entries) largest = std::max(largest, entry.blueprint.footprint.cells);
    return std::clamp(kCellsInFlight / (4 * largest), 2, 16 * control.jobs());
}

void publish(const Edition& edition, Staging& staging, RunControl& control) {
    const Plan& plan = edition.plan;
    for (int document = 0; document < std::ssize(plan.documents); ++document) {
        const std::unique_ptr<Writer> writer = make_writer(
            edition.format, info_of(edition, document),
            [&](int file, std::string_view bytes) { staging.append(edition.paths[document][file], bytes); });
        in_order(
            static_cast<int>(plan.documents[document].sides.size()), control.jobs(),
            window_for(plan, control),
            [&](int side) { return draw_side(plan, document, side, *edition.typesetter); },
            [&](int /*side*/, const Frame& frame) {
                writer->add_page(frame);
                control.advance();
            });
        writer->finish();
    }
}

}  // namespace mazebook

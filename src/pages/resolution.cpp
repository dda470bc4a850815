#include "pages/resolution.h"

#include <fmt/format.h>
#include <cmath>
#include "base/text.h"
#include "plan/kdp.h"

namespace mazebook {
namespace {

void check_resolution(const Picture& picture, const Place& place, Faults& faults) {
    if (!picture.image || picture.image->pixels.width == 0) return;
    const Extent has = picture.image->pixels;
    const double dpi = has.width / picture.drawn().width * kInch;
    if (dpi >= kKdpDotsPerInch - 0.5) return;
    const Box inked = picture.fills ? picture.box : picture.drawn();
    const auto needed = [](double length) {
        return with_commas(std::llround(std::ceil(length / kInch * kKdpDotsPerInch - 1e-6)));
    };
    faults.warn(place,
                fmt::format("the image \"{}\" prints at {:.0f} dpi, and needs 300 to look sharp",
                            picture.image->name, std::floor(dpi)),
                fmt::format("It has {} by {} pixels. Use one of {} by {} or more, or an SVG.",
                            with_commas(std::llround(has.width)), with_commas(std::llround(has.height)),
                            needed(inked.width), needed(inked.height)));
}

}  // namespace

void check_page_pictures(const Plan& plan, const Page& page, const Frame& frame, Faults& faults) {
    const BookSpec& spec = *plan.spec;
    const bool is_cover = page.kind == PageKind::cover || page.kind == PageKind::wraparound;
    if (!page.image || (!is_cover && spec.print != PrintMode::kdp)) return;
    for (const Item& item : frame.items) {
        const auto* picture = std::get_if<Picture>(&item);
        if (picture != nullptr && picture->image == page.image)
            check_resolution(*picture, is_cover ? spec.cover->places.of("image") : page.extra->place, faults);
    }
}

void check_maze_pictures(const Plan& plan, const MazePlace& place, Faults& faults) {
    if (plan.spec->print != PrintMode::kdp) return;
    const Entry& entry = plan.entries[place.entry];
    const Places& places = entry.section->places;
    const double side = place.marks.largest_icon;
    for (const auto& icon : entry.icons)
        check_resolution({icon, {0, 0, side, side}}, places.of("icons"), faults);
    const Box cell{0, 0, place.gauge.disc(), place.gauge.disc()};
    for (const auto& painter : entry.painters) {
        for (const RuleLine& rule : painter->text(plan.spec->style.words).rules) {
            for (const auto& image : rule.pictures) check_resolution({image, cell}, places.whole, faults);
        }
    }
}

}  // namespace mazebook

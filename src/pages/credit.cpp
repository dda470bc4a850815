#include "pages/credit.h"

#include <algorithm>
#include <span>

#include "frame/bounds.h"
#include "pictures/library.h"
#include "plan/margins.h"
#include "plan/section_sources.h"

namespace mazebook {
namespace {

bool is_library_picture(const Item& item) {
    const auto* picture = std::get_if<Picture>(&item);
    return picture != nullptr && picture->image->from_library;
}

bool takes_credit(std::span<const Item> items, const Plan& plan, const Page& page) {
    const BookSpec& spec = *plan.spec;
    if (spec.style.title_page) {
        return page.kind == PageKind::title &&
               (shows_library_pictures(spec) || std::ranges::any_of(items, is_library_picture));
    }
    if (page.kind == PageKind::cover || page.kind == PageKind::wraparound) return false;
    if (std::ranges::any_of(items, is_library_picture)) return true;
    // An outline alone is not a picture on the page, and nor is one on the cover.
    return page.kind == PageKind::puzzles && plan.entries[page.entries.front()].number == 1 &&
           shows_library_pictures(spec);
}

}  // namespace

void set_picture_credit(Frame& frame, std::size_t first_item, const Plan& plan, const Page& page,
                        const Lettering& lettering) {
    const std::span<const Item> items = std::span(frame.items).subspan(first_item);
    if (!takes_credit(items, plan, page)) return;
    const Box area = type_area(*plan.spec, plan.inner_margin, page.folio, page.kind == PageKind::puzzles)
                         .moved({page.x, 0});
    constexpr double kCreditSize = 7;
    Style small = lettering.style();
    small.min_text_size = kCreditSize;
    const Lettering own(small, lettering.typesetter());
    const TextBlock credit = own.fit({std::string(kPictureCredit), own.body(kCreditSize)}, area.extent());
    const auto place_at = [&](double rise, Align align) {
        return own.part({area.x, area.bottom() - (1.1 + rise) * credit.height(), area.width, credit.height()},
                        credit.width, align);
    };
    std::vector<Box> ink;
    for (const Item& item : items) {
        if (const std::optional<Box> box = ink_bounds(item, own.typesetter()))
            ink.push_back(box->inset(-kCreditSize, 0));
    }
    // It takes no room from the maze. So only where the foot of the page has no gap for it does it go in the
    // margin.
    Box place = place_at(0, Align::centre);
    place.y = std::min(area.bottom(), area.bottom() + plan.spec->style.margin - place.height);
    for (const Box& gap : {place_at(0, Align::centre), place_at(0, Align::end), place_at(0, Align::start),
                           place_at(1.4, Align::centre), place_at(2.4, Align::centre)}) {
        if (std::ranges::any_of(ink, [&](const Box& box) { return box.overlaps(gap); })) continue;
        place = gap;
        break;
    }
    own.put(frame, credit, place, Align::centre, lettering.style().text_colour);
}

}  // namespace mazebook

#include "plan/margins.h"

#include "plan/kdp.h"
#include "plan/poster.h"

namespace mazebook {

Extent face_extent(const BookSpec& spec) {
    const auto [shorter, longer] = std::minmax(spec.paper.width, spec.paper.height);
    return spec.print == PrintMode::booklet ? Extent{longer, shorter} : spec.paper;
}

Extent page_extent(const BookSpec& spec) {
    const Extent face = face_extent(spec);
    return {spec.print == PrintMode::booklet ? face.width / 2 : face.width, face.height};
}

Extent puzzle_page_extent(const BookSpec& spec) {
    return spec.poster ? poster_extent(spec.paper, spec.poster->sheets) : page_extent(spec);
}

bool is_mirrored(const BookSpec& spec) {
    return spec.style.gutter > 0 || spec.print == PrintMode::booklet || spec.print == PrintMode::kdp;
}

double inner_margin(const BookSpec& spec, int pages) {
    const double own = spec.style.margin + spec.style.gutter;
    return spec.print == PrintMode::kdp ? std::max(own, kdp_inner_margin(pages)) : own;
}

double widest_inner_margin(const BookSpec& spec) { return inner_margin(spec, kKdpMostPages); }

Box type_area(const BookSpec& spec, double inner_margin, int folio, bool holds_puzzles) {
    const Extent page = holds_puzzles ? puzzle_page_extent(spec) : page_extent(spec);
    const double margin = spec.style.margin;
    const bool bound_on_left = (folio % 2 == 1) != spec.style.right_to_left;
    return {bound_on_left ? inner_margin : margin, margin, page.width - margin - inner_margin,
            page.height - 2 * margin};
}

}  // namespace mazebook

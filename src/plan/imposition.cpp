#include "plan/imposition.h"

#include "plan/margins.h"

namespace mazebook {
namespace {

// The outermost pair first, and on each sheet's back the later page on the right: 16|1, 2|15, 14|3, 4|13.
void add_booklet(Document& document, int first, int count, bool right_to_left) {
    for (int side = 0; side < count / 2; ++side) {
        const int early = first + side;
        const int late = first + count - 1 - side;
        document.sides.push_back((side % 2 == 0) != right_to_left ? std::vector{late, early}
                                                                  : std::vector{early, late});
    }
}

}  // namespace

void impose(const BookSpec& spec, Document& document) {
    const int count = static_cast<int>(document.pages.size());
    for (int page = 0; page < count; ++page) {
        if (spec.print != PrintMode::booklet) {
            document.sides.push_back({page});
        } else if (page + 1 == count || document.pages[page + 1].folio == 1) {
            const int length = document.pages[page].folio;
            add_booklet(document, page + 1 - length, length, spec.style.right_to_left);
        }
    }
    for (int side = 0; side < std::ssize(document.sides); ++side) {
        double x = 0;
        for (const int page : document.sides[side]) {
            document.pages[page].side = side + 1;
            document.pages[page].x = x;
            x += page_extent(spec).width;
        }
    }
}

}  // namespace mazebook

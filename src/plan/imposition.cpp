#include "plan/imposition.h"

#include "plan/margins.h"

namespace mazebook {
namespace {

// The outermost pair first, and on each sheet's back the later page on the right: 16|1, 2|15, 14|3, 4|13.
void add_booklet(Document& document, int first, int count, bool right_to_left) {
    for (int face = 0; face < count / 2; ++face) {
        const int early = first + face;
        const int late = first + count - 1 - face;
        document.faces.push_back((face % 2 == 0) != right_to_left ? std::vector{late, early}
                                                                  : std::vector{early, late});
    }
}

}  // namespace

void impose(const BookSpec& spec, Document& document) {
    const int count = static_cast<int>(document.pages.size());
    for (int page = 0; page < count; ++page) {
        if (spec.print != PrintMode::booklet) {
            document.faces.insert(document.faces.end(), document.pages[page].sheets(spec), {page});
        } else if (page + 1 == count || document.pages[page + 1].folio == 1) {
            const int length = document.pages[page].folio;
            add_booklet(document, page + 1 - length, length, spec.style.right_to_left);
        }
    }
    for (auto face = static_cast<int>(document.faces.size()) - 1; face >= 0; --face) {
        double x = 0;
        for (const int page : document.faces[face]) {
            document.pages[page].face = face + 1;
            document.pages[page].x = x;
            x += page_extent(spec).width;
        }
    }
}

}  // namespace mazebook

// A page's size, and the part of it inside the margins.
#pragma once

#include "plan/spec.h"

namespace mazebook {

// What is written to the file: the paper, which a booklet turns on its side.
Extent face_extent(const BookSpec& spec);
Extent page_extent(const BookSpec& spec);
// Of a page of puzzles, which on a poster is larger than the others.
Extent puzzle_page_extent(const BookSpec& spec);
// Left and right pages mirror each other.
bool is_mirrored(const BookSpec& spec);
// On the bound edge of a book of that many pages.
double inner_margin(const BookSpec& spec, int pages);
// The widest that it can be, for what must be settled before the pages are counted.
double widest_inner_margin(const BookSpec& spec);
Box type_area(const BookSpec& spec, double inner_margin, int folio, bool holds_puzzles = false);

}  // namespace mazebook

// Checks that each $word in a book's text stands for something.
#pragma once

#include "base/fault.h"
#include "plan/spec.h"

namespace mazebook {

struct KnownNames {
    bool pupil_names = false;  // $name and $initial
    bool book_name = false;    // $book
};

// A section with a fault is taken out of the book.
void check_placeholders(BookSpec& book, KnownNames known, Faults& faults);

}  // namespace mazebook

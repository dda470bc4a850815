// Loads a book's font files, and warns of text that no installed font can print.
#pragma once

#include "app/edition.h"

namespace mazebook {

// Gives each font that is a file its family. Call it before making any typesetter.
void load_fonts(Style& style, Faults& faults);
void check_type(const Edition& edition, Faults& faults);

}  // namespace mazebook

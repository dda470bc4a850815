// Warns of fonts that are not installed, and of text that no installed font can print.
#pragma once

#include "app/edition.h"

namespace mazebook {

void check_font_coverage(const Edition& edition, Faults& faults);

}  // namespace mazebook

// Puts a book's pages in reading order, with the blanks that its way of printing needs.
#pragma once

#include "frame/image_reader.h"
#include "plan/plan.h"

namespace mazebook {

// Adds the documents, and gives each entry its folio. Throws a Refusal if a page's picture cannot be read.
void paginate(Plan& plan, const Lettering& lettering, const ImageReader& images);

}  // namespace mazebook

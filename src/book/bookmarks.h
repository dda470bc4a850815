// A document's bookmarks, and the pages that its links lead forward to.
#pragma once

#include "book/plan.h"
#include "frame/outline.h"

namespace mazebook {

Outline outline_of(const Plan& plan, int document);

}  // namespace mazebook

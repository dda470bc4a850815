// A document's bookmarks, and the pages that its links lead forward to.
#pragma once

#include "frame/outline.h"
#include "plan/plan.h"

namespace mazebook {

Outline outline_of(const Plan& plan, int document);

}  // namespace mazebook

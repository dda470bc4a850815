// Refuses texts that their placeholders would make too long, while it is still known where they were written.
#pragma once

#include "plan/spec.h"

namespace mazebook {

// Throws a Refusal for the first.
void require_texts_within_limit(const BookSpec& book);

}  // namespace mazebook

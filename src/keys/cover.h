// The key `cover`: yes or no, or how the cover is dressed.
#pragma once

#include "keys/reader.h"
#include "plan/spec.h"

namespace mazebook {

struct CoverChoice {
    bool wanted = true;
    std::optional<CoverSpec> dress;
};

Reader<CoverChoice> cover_value();

}  // namespace mazebook

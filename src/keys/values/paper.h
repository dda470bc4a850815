// Reads `paper`, and turns it as `orientation` says.
#pragma once

#include <optional>
#include <string>

#include "base/geometry.h"
#include "keys/reader.h"

namespace mazebook {

struct PaperChoice {
    std::string name;  // "a4", "6x9in"
    Extent size;
};

enum class Orientation : std::uint8_t { portrait, landscape };

PaperChoice default_paper();
Reader<PaperChoice> paper_value();
// With no orientation, a size such as 9x6in stays the way round that it was typed.
Extent turned(Extent paper, std::optional<Orientation> orientation);

}  // namespace mazebook

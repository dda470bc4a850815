// The names of colours.
#pragma once

#include <optional>
#include <string_view>

#include "base/colour.h"

namespace mazebook {

// Any that CSS has, in any spelling: "light blue".
std::optional<Colour> colour_named(std::string_view name);

}  // namespace mazebook

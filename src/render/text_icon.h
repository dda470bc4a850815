// Letters and emoji as line drawings that a child can colour.
#pragma once

#include <string>

#include "render/shaper.h"

namespace mazebook {

// An SVG of paths alone. Throws a Refusal at `place` if the fonts lack any of the text.
std::string text_icon_svg(const std::string& text, const Place& place, Shaper& shaper);

}  // namespace mazebook

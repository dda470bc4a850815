// The one door to the library that draws SVG.
#pragma once

#include <memory>
#include <string>

#include "render/artwork.h"

namespace mazebook {

// Of text that `survey_svg` has passed. It opens no file. Throws DamagedImage.
std::unique_ptr<Artwork> decode_svg(const std::string& text);

}  // namespace mazebook

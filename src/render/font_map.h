// The fonts that Pango may choose from.
#pragma once

#include <pango/pango.h>

#include <filesystem>
#include <vector>

#include "render/handles.h"

namespace mazebook {

// The installed fonts and these files. Colour fonts are left out, as they print as coarse, translucent
// pixels.
Object<PangoFontMap> make_font_map(const std::vector<std::filesystem::path>& files);

}  // namespace mazebook

// A small reader of SVG, which the Windows program has in place of librsvg. It is built everywhere, so that
// the tests can compare the two.
//
// It draws shapes, paths, strokes, gradients, groups and <use>, with simple style sheets. Artwork::left_out()
// names the rest. nanosvg would do less and in silence, and its curves fill other pixels, so a shape could
// give other mazes.
#pragma once

#include <memory>
#include <string_view>

#include "render/artwork.h"

namespace mazebook {

// As `decode_svg`.
std::unique_ptr<Artwork> decode_plain_svg(std::string_view text);

}  // namespace mazebook

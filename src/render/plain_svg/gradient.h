// SVG's linear and radial gradients.
#pragma once

#include "base/geometry.h"
#include "render/handles.h"
#include "render/plain_svg/document.h"

namespace mazebook::plain_svg {

using Source = Handle<cairo_pattern_t, cairo_pattern_destroy>;

// For a shape with these bounds. Null where it paints nothing.
Source gradient_source(const Document& document, const Element& gradient, const Box& bounds, Extent viewport,
                       double opacity);

}  // namespace mazebook::plain_svg

// The outlines of SVG's shapes and paths.
#pragma once

#include <cairo.h>

#include "base/geometry.h"
#include "render/plain_svg/document.h"

namespace mazebook::plain_svg {

// Adds it to the context's path; nothing if the element is no shape. Percentages are of the viewport.
void add_shape(cairo_t* cr, const Element& element, Extent viewport);

// What 100% means for a length that is neither across nor down.
double diagonal_measure(Extent viewport);

}  // namespace mazebook::plain_svg

// Tells a picture's subject from its background, as `inside: subject` asks.
#pragma once

#include <functional>
#include <optional>

#include "base/geometry.h"
#include "base/stencil.h"
#include "render/pixels.h"

namespace mazebook {

using InsideRule = std::function<bool(Pixel)>;

// Whatever differs from the background at the edge of that part of the surface; none if the edge shows no
// plain background.
std::optional<InsideRule> subject_rule(cairo_surface_t* surface, const Box& part);

// An outline drawing with what its lines enclose, though they have small gaps. A solid shape keeps its holes.
Stencil filled_in(Stencil stencil);

}  // namespace mazebook

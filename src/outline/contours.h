// Traces a stencil's pixels as smooth outlines.
#pragma once

#include "base/polygon.h"
#include "base/stencil.h"

namespace mazebook {

// In pixels. Specks and pinholes are left out.
Region contours_of(const Stencil& stencil);

}  // namespace mazebook

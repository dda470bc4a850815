// Pictures and letters through GdkPixbuf, librsvg and Pango.
#pragma once

#include <memory>

#include "frame/typesetter.h"

namespace mazebook {

std::unique_ptr<Artist> make_artist();

}  // namespace mazebook

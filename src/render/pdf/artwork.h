// A picture in the form that a PDF stores once, however many pages show it.
#pragma once

#include <string>

#include "frame/frame.h"
#include "render/artwork.h"

namespace mazebook {

// With `opaque`, a picture that needs transparency is flattened onto white. `id` is unique within the file.
std::unique_ptr<Artwork> artwork_for_pdf(const Picture& picture, const std::string& id, bool opaque);

}  // namespace mazebook

// Pictures and letters through GdkPixbuf, librsvg and Pango.
#pragma once

#include <memory>

#include "base/files.h"
#include "frame/image_reader.h"

namespace mazebook {

// `files` outlives the reader.
std::unique_ptr<ImageReader> make_image_reader(const Files& files = disk_files());

}  // namespace mazebook

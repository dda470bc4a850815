// Pictures and letters through GdkPixbuf, librsvg and Pango.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "base/files.h"
#include "base/stop.h"
#include "frame/image_reader.h"

namespace mazebook {

struct ImageSetting {
    StopToken stop;
    std::vector<std::filesystem::path> font_files;  // the book's own
};

// `files` outlives the reader.
std::unique_ptr<ImageReader> make_image_reader(const Files& files = disk_files(), ImageSetting setting = {});

}  // namespace mazebook

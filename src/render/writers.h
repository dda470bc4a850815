// The two kinds of writer behind make_writer.
#pragma once

#include "render/writer.h"

namespace mazebook {

std::unique_ptr<Writer> make_pdf_writer(DocumentInfo info, ByteSink sink);
// SVG or PNG, a file a page.
std::unique_ptr<Writer> make_picture_writer(FileFormat format, const TextSetting& text, ByteSink sink);

}  // namespace mazebook

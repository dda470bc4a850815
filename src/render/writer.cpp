#include "render/writer.h"

#include "render/writers.h"

namespace mazebook {

std::unique_ptr<Writer> make_writer(FileFormat format, DocumentInfo info, ByteSink sink) {
    if (format == FileFormat::pdf) return make_pdf_writer(std::move(info), std::move(sink));
    return make_picture_writer(format, info.text, std::move(sink));
}

}  // namespace mazebook

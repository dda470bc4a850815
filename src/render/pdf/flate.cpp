#include "render/pdf/flate.h"

#include <gio/gio.h>
#include <array>
#include "render/handles.h"

namespace mazebook {
namespace {

std::string converted(GConverter* converter, std::string_view bytes) {
    std::string result;
    std::array<char, 16'384> piece{};
    for (GConverterResult state = G_CONVERTER_CONVERTED; state != G_CONVERTER_FINISHED;) {
        gsize read = 0;
        gsize written = 0;
        ErrorSlot error;
        state = g_converter_convert(converter, bytes.data(), bytes.size(), piece.data(), piece.size(),
                                    G_CONVERTER_INPUT_AT_END, &read, &written, error.out());
        if (state == G_CONVERTER_ERROR) throw Failure("compressing failed: " + error.message());
        bytes.remove_prefix(read);
        result.append(piece.data(), written);
    }
    return result;
}

}  // namespace

std::string deflated(std::string_view bytes) {
    const Object<GZlibCompressor> compressor(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1));
    return converted(G_CONVERTER(compressor.get()), bytes);
}

std::string inflated(std::string_view bytes) {
    const Object<GZlibDecompressor> decompressor(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB));
    return converted(G_CONVERTER(decompressor.get()), bytes);
}

}  // namespace mazebook

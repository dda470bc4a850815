#include "render/pdf/flate.h"

#include <zlib.h>

#include "base/fault.h"

namespace mazebook {
namespace {

template <class Convert>
int converted(Convert convert, std::string_view bytes, std::string& room) {
    auto size = static_cast<uLongf>(room.size());
    const int status = convert(reinterpret_cast<Bytef*>(room.data()), &size,
                               reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    if (status == Z_OK) room.resize(size);
    return status;
}

Failure zlib_failure(int status) { return Failure(std::string("compressing failed: ") + zError(status)); }

std::string deflated_at(int level, std::string_view bytes) {
    const auto convert = [&](auto... arguments) { return compress2(arguments..., level); };
    std::string result(compressBound(bytes.size()), '\0');
    if (const int status = converted(convert, bytes, result); status != Z_OK) throw zlib_failure(status);
    result.shrink_to_fit();
    return result;
}

}  // namespace

std::string deflated(std::string_view bytes) { return deflated_at(Z_DEFAULT_COMPRESSION, bytes); }

std::string quickly_deflated(std::string_view bytes) { return deflated_at(Z_BEST_SPEED, bytes); }

// A stream does not say how long it will be, so the room doubles until it fits.
std::string inflated(std::string_view bytes) {
    for (std::string result(8 * bytes.size() + 64, '\0');; result.resize(2 * result.size())) {
        const int status = converted(uncompress, bytes, result);
        if (status == Z_OK) return result;
        if (status != Z_BUF_ERROR) throw zlib_failure(status);
    }
}

}  // namespace mazebook

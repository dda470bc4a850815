// Cairo's PDF surface, with its bytes gathered in memory until they are asked for.
#pragma once

#include <string>
#include <string_view>

#include "base/geometry.h"
#include "render/handles.h"

namespace mazebook {

// A write callback for Cairo whose closure is a std::string.
cairo_status_t append_bytes(void* closure, const unsigned char* bytes, unsigned int count) noexcept;

// A surface that writes to a named file reports success on a full disk, so none is used.
class PdfSurface {
public:
    explicit PdfSurface(bool opaque);
    PdfSurface(const PdfSurface&) = delete;
    PdfSurface& operator=(const PdfSurface&) = delete;
    ~PdfSurface() = default;

    cairo_surface_t* get() const { return surface_.get(); }
    Context begin_page(Extent size);
    // These return the bytes written since the last of them was called.
    std::string end_page(cairo_t* cr);
    std::string finish();

private:
    std::string take_bytes();

    bool opaque_;
    std::string bytes_;  // outlives the surface, which writes as it is destroyed
    Surface surface_;
};

// Whether the bytes of a PDF from Cairo hold a soft mask, a transparency group or a translucent colour.
bool uses_transparency(std::string_view pdf);

// A surface that keeps what is drawn within `bounds` as vectors. A PDF stores one copy for each id.
Surface shared_recording(const Box& bounds, const std::string& id);

}  // namespace mazebook

#include "render/pdf_surface.h"

#include <cairo-pdf.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <utility>

namespace mazebook {
namespace {

// Cairo declares every page a transparency group, even one with nothing transparent on it, and has no setting
// against that. Spaces take the entry's place, so that the offsets in the cross-reference table still hold.
void blank_page_groups(std::string& pdf) {
    constexpr std::string_view kPage = "/Type /Page ";
    for (std::size_t page = pdf.find(kPage); page != std::string::npos; page = pdf.find(kPage, page + 1)) {
        const std::size_t group = pdf.find("/Group <<", page);
        if (group >= pdf.find("endobj", page)) continue;
        const std::size_t length = pdf.find(">>", group) + 2 - group;
        pdf.replace(group, length, length, ' ');
    }
}

}  // namespace

cairo_status_t append_bytes(void* closure, const unsigned char* bytes, unsigned int count) noexcept {
    try {
        static_cast<std::string*>(closure)->append(reinterpret_cast<const char*>(bytes), count);
    } catch (const std::exception&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
    return CAIRO_STATUS_SUCCESS;
}

PdfSurface::PdfSurface(bool opaque)
    : opaque_(opaque), surface_(cairo_pdf_surface_create_for_stream(append_bytes, &bytes_, 1, 1)) {
    // From version 1.5 on, newer Cairo compresses the pages' entries, and they could not be edited.
    cairo_pdf_surface_restrict_to_version(get(), opaque_ ? CAIRO_PDF_VERSION_1_4 : CAIRO_PDF_VERSION_1_5);
}

Context PdfSurface::begin_page(Extent size) {
    cairo_pdf_surface_set_size(get(), size.width, size.height);
    return Context(cairo_create(get()));
}

std::string PdfSurface::end_page(cairo_t* cr) {
    cairo_show_page(cr);
    check_cairo(cairo_status(cr));
    return take_bytes();
}

std::string PdfSurface::finish() {
    cairo_surface_finish(get());
    return take_bytes();
}

std::string PdfSurface::take_bytes() {
    check_cairo(cairo_surface_status(get()));
    if (opaque_) blank_page_groups(bytes_);
    return std::exchange(bytes_, {});
}

bool uses_transparency(std::string_view pdf) {
    constexpr std::array<std::string_view, 4> kSigns{"/SMask", "/Transparency", "/ca 0", "/BM /"};
    return std::ranges::any_of(
        kSigns, [&](std::string_view sign) { return pdf.find(sign) != std::string_view::npos; });
}

Surface shared_recording(const Box& bounds, const std::string& id) {
    const double left = std::floor(bounds.x);
    const double top = std::floor(bounds.y);
    const cairo_rectangle_t whole{left, top, std::ceil(bounds.right()) - left,
                                  std::ceil(bounds.bottom()) - top};
    Surface recording(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &whole));
    gchar* copy = g_strdup(id.c_str());
    check_cairo(cairo_surface_set_mime_data(recording.get(), CAIRO_MIME_TYPE_UNIQUE_ID,
                                            reinterpret_cast<unsigned char*>(copy), id.size(), g_free, copy));
    return recording;
}

}  // namespace mazebook

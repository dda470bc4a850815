// Each frame becomes an SVG or a PNG file of its own.
#include <cairo-svg.h>
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>

#include "base/fault.h"
#include "base/units.h"
#include "render/artwork.h"
#include "render/draw.h"
#include "render/picture.h"
#include "render/pixels.h"
#include "render/writer.h"

namespace mazebook {
namespace {

// Cairo names things by a count of all the surfaces that the program has made, which differs from run to run.
std::string with_own_numbers(std::string_view svg) {
    constexpr std::array<std::string_view, 3> kCounted{"surface", "image", "source-"};
    std::map<std::string_view, std::size_t> numbers;
    std::string result;
    for (std::size_t at = svg.find_first_of("\"#"); at != std::string_view::npos;
         at = svg.find_first_of("\"#")) {
        result += svg.substr(0, at + 1);
        svg.remove_prefix(at + 1);
        for (const std::string_view kind : kCounted) {
            if (!svg.starts_with(kind)) continue;
            const std::string_view name = svg.substr(0, svg.find_first_not_of("0123456789", kind.size()));
            if (name == kind) continue;
            result += fmt::format("{}{}", kind, numbers.emplace(name, numbers.size()).first->second);
            svg.remove_prefix(name.size());
        }
    }
    return result.append(svg);
}

class PictureWriter final : public Writer {
public:
    PictureWriter(FileFormat format, const TextSetting& text, ByteSink sink)
        : format_(format), sink_(std::move(sink)), shaper_(shared_shaper(text)) {}

    void add_prepared(PreparedPage page) override {
        sink_(file_++, format_ == FileFormat::svg ? svg(page.frame) : png(page.frame));
    }
    void finish() override {}  // each page was a whole file

private:
    std::string svg(const Frame& frame) {
        std::string bytes;
        const Surface surface(
            cairo_svg_surface_create_for_stream(append_bytes, &bytes, frame.size.width, frame.size.height));
        cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
        draw_page(surface.get(), frame, 1);
        cairo_surface_finish(surface.get());
        check_cairo(cairo_surface_status(surface.get()));
        return with_own_numbers(bytes);
    }

    std::string png(const Frame& frame) {
        constexpr double kScale = kPngDotsPerInch / kInch;
        const double width = std::round(frame.size.width * kScale);
        const double height = std::round(frame.size.height * kScale);
        if (!fits_png(frame.size)) {
            throw Failure(fmt::format("a page of {} by {} pixels is too large for a PNG", width, height),
                          "Write a PDF or an SVG instead.");
        }
        const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(width),
                                                         static_cast<int>(height)));
        draw_page(surface.get(), frame, kScale);

        // Cairo's own encoder cannot record the resolution, which lets the page print at its true size.
        const std::string dpi = fmt::format("{:.0f}", kPngDotsPerInch);
        gchar* bytes = nullptr;
        gsize size = 0;
        ErrorSlot error;
        if (gdk_pixbuf_save_to_buffer(to_pixbuf(surface.get(), frame.cut_from.has_value()).get(), &bytes,
                                      &size, "png", error.out(), "x-dpi", dpi.c_str(), "y-dpi", dpi.c_str(),
                                      nullptr) == 0) {
            throw Failure(error.message());
        }
        const Handle<gchar, g_free> owner(bytes);
        return {bytes, size};
    }

    void draw_page(cairo_surface_t* surface, const Frame& frame, double scale) {
        const Context cr(cairo_create(surface));
        set_colour(cr.get(), kWhite);
        if (!frame.cut_from) cairo_paint(cr.get());
        apply_transform(cr.get(), {scale, frame.cut_from.value_or(Point{}) * -scale});
        draw_items(cr.get(), frame, [&](const auto& kind) { this->draw(cr.get(), kind); });
        check_cairo(cairo_status(cr.get()));
    }

    static void draw(cairo_t* cr, const Stroke& stroke) { draw_stroke(cr, stroke); }
    static void draw(cairo_t* cr, const Fill& fill) { draw_fill(cr, fill); }
    static void draw(cairo_t* cr, const Figure& figure) { draw_figure(cr, figure); }
    static void draw(cairo_t* /*cr*/, const Link& /*link*/) {}  // there is no other page to go to
    void draw(cairo_t* cr, const Text& text) { draw_text(cr, text, *shaper_); }

    void draw(cairo_t* cr, const Picture& picture) {
        std::unique_ptr<Artwork>& artwork = pictures_[picture.image];
        if (!artwork) artwork = decode_image(*image_to_print(picture), pixels_to_print(picture));
        draw_picture(cr, *artwork, picture);
    }

    FileFormat format_;
    ByteSink sink_;
    std::shared_ptr<Shaper> shaper_;
    std::map<std::shared_ptr<const Image>, std::unique_ptr<Artwork>> pictures_;
    int file_ = 0;
};

}  // namespace

std::unique_ptr<Writer> make_writer(FileFormat format, DocumentInfo info, ByteSink sink) {
    if (format == FileFormat::pdf) return make_pdf_writer(std::move(info), std::move(sink));
    return std::make_unique<PictureWriter>(format, info.text, std::move(sink));
}

}  // namespace mazebook

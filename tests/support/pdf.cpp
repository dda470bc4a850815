#include "support/pdf.h"

#include <poppler-document.h>
#include <poppler-font.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <bit>
#include <stdexcept>
#include <utility>

#include "base/units.h"

namespace mazebook {
namespace {

std::string from_poppler(const poppler::ustring& text) {
    const poppler::byte_array bytes = text.to_utf8();
    return {bytes.begin(), bytes.end()};
}

std::unique_ptr<poppler::page> open_page(const poppler::document& document, int page) {
    std::unique_ptr<poppler::page> opened(document.create_page(page - 1));
    if (!opened) throw std::out_of_range("there is no page " + std::to_string(page));
    return opened;
}

}  // namespace

Pdf::Pdf(std::filesystem::path file)
    : file_(std::move(file)), document_(poppler::document::load_from_file(file_)) {
    if (!document_) throw std::runtime_error("Poppler cannot open " + file_.string());
}

int Pdf::pages() const { return document_->pages(); }

Box Pdf::page_box(int page) const {
    const poppler::rectf box = open_page(*document_, page)->page_rect();
    return {0, 0, box.width(), box.height()};
}

std::string Pdf::property(const std::string& key) const { return from_poppler(document_->info_key(key)); }

std::vector<PdfFont> Pdf::fonts() const {
    std::vector<PdfFont> fonts;
    for (const poppler::font_info& font : document_->fonts())
        fonts.push_back({font.name(), font.is_embedded()});
    return fonts;
}

std::vector<PrintedWord> Pdf::words(int page) const {
    std::vector<PrintedWord> words;
    for (const poppler::text_box& word :
         open_page(*document_, page)->text_list(poppler::page::text_list_include_font)) {
        const poppler::rectf box = word.bbox();
        words.push_back(
            {from_poppler(word.text()), {box.x(), box.y(), box.width(), box.height()}, word.get_font_size()});
    }
    return words;
}

std::string Pdf::text(int page, const Box& box) const {
    std::string text = " ";
    for (const PrintedWord& word : words(page)) {
        if (box.contains(word.box.centre())) text += word.text + ' ';
    }
    return text;
}

Raster Pdf::raster(int page, const Box& box, double scale) const {
    const Box pixels = Transform{scale}(box);
    const int left = std::max(0, static_cast<int>(pixels.x));
    const int top = std::max(0, static_cast<int>(pixels.y));
    poppler::page_renderer renderer;
    renderer.set_image_format(poppler::image::format_rgb24);
    const poppler::image image =
        renderer.render_page(open_page(*document_, page).get(), scale * kInch, scale * kInch, left, top,
                             static_cast<int>(std::ceil(pixels.right())) - left,
                             static_cast<int>(std::ceil(pixels.bottom())) - top);
    if (!image.is_valid()) throw std::runtime_error("Poppler cannot draw " + file_.string());
    const int width = image.width();
    std::vector<Ink> inks(static_cast<std::size_t>(width) * image.height());
    auto ink = inks.begin();
    for (std::ptrdiff_t y = 0; ink != inks.end(); ++y) {
        const auto* from =
            reinterpret_cast<const unsigned char*>(image.const_data()) + y * image.bytes_per_row();
        for (int x = 0; x < width; ++x, from += 3, ++ink) {
            if ((from[0] & from[1] & from[2]) != 0xFF) *ink = ink_of(from[0], from[1], from[2]);
        }
    }
    return {{left / scale, top / scale}, scale, width, std::move(inks)};
}

int Pdf::black_dots(int page, double dpi) const {
    poppler::page_renderer renderer;
    renderer.set_image_format(poppler::image::format_mono);
    const poppler::image image = renderer.render_page(open_page(*document_, page).get(), dpi, dpi);
    int dots = 0;
    for (std::ptrdiff_t y = 0; y < image.height(); ++y) {
        const char* row = image.const_data() + y * image.bytes_per_row();
        for (int x = 0; x < image.width() / 8; ++x)
            dots += 8 - std::popcount(static_cast<unsigned char>(row[x]));
    }
    return dots;
}

std::string without_spaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

}  // namespace mazebook

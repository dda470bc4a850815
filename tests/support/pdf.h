// A PDF as a viewer shows it, through Poppler. Pages count from 1, and boxes from the top left corner.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "support/raster.h"

namespace poppler {
class document;  // NOLINT(readability-identifier-naming)
}

namespace mazebook {

struct PrintedWord {
    std::string text;
    Box box;  // as tall as its font's line, which is more than the ink
    double size = 0;
};

struct PdfFont {
    std::string name;
    bool embedded = false;
};

class Pdf {
public:
    explicit Pdf(std::filesystem::path file);

    const std::filesystem::path& file() const { return file_; }
    int pages() const;
    Box page_box(int page) const;
    std::string property(const std::string& key) const;
    std::vector<PdfFont> fonts() const;

    // In the order of drawing. The letters of a right-to-left word come as they stand on the page.
    std::vector<PrintedWord> words(int page) const;
    // The words whose middles are in the box, with a space before and after each.
    std::string text(int page, const Box& box) const;
    std::string text(int page) const { return text(page, page_box(page)); }

    // `scale` is pixels to a point. Edges are not smoothed, so that each pixel is one ink.
    Raster raster(int page, const Box& box, double scale) const;
    int black_dots(int page, double dpi) const;  // in 1-bit
    Raster raster(int page, double scale = 1) const { return raster(page, page_box(page), scale); }

private:
    std::filesystem::path file_;
    std::shared_ptr<const poppler::document> document_;
};

// For text that wraps, and for Thai, where Poppler starts a new word at each mark above a letter.
std::string without_spaces(std::string text);

}  // namespace mazebook

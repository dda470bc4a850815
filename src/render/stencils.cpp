#include "render/stencils.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "render/draw.h"
#include "render/pixels.h"

namespace mazebook {
namespace {

constexpr int kStencilPixels = 500;
constexpr double kLeastLetterPixels = 200;  // in height, so that a long word keeps its detail
constexpr double kMostLinePixels = 16'000;
// Added to each stroke of a letter: room for more corridors, while the holes of "a" and "e" stay open.
constexpr double kThickening = 0.04 * kShapingSize;

constexpr int kHalf = 128;
constexpr int kPaperWhite = 225;  // paper in a scan or a JPEG is seldom pure white
constexpr int kColoured = 180;
constexpr int kLeastContrast = 40;

using InsideRule = std::function<bool(Pixel)>;

int darkest_channel(Pixel pixel) { return std::min({pixel.red(), pixel.green(), pixel.blue()}); }
int lightness(Pixel pixel) { return (3 * pixel.red() + 6 * pixel.green() + pixel.blue()) / 10; }
bool is_opaque(Pixel pixel) { return pixel.alpha() >= kHalf; }
bool is_paper(Pixel pixel) { return darkest_channel(pixel) >= kPaperWhite; }

Stencil threshold(cairo_surface_t* surface, const InsideRule& inside) {
    Stencil stencil{cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
    for (const Pixel pixel : pixels_of(surface)) stencil.pixels.push_back(inside(pixel) ? 1 : 0);
    return stencil;
}

// In whole pixels; of no size where nothing is inside.
Box inside_bounds(const Stencil& stencil) {
    Box bounds;
    for (int y = 0; y < stencil.height; ++y) {
        for (int x = 0; x < stencil.width; ++x) {
            if (!stencil.inside(x, y)) continue;
            const Box pixel{static_cast<double>(x), static_cast<double>(y), 1, 1};
            bounds =
                bounds.width > 0 ? bounds.including(pixel.corner()).including({x + 1.0, y + 1.0}) : pixel;
        }
    }
    return bounds;
}

Stencil cropped(const Stencil& stencil) {
    const Box bounds = inside_bounds(stencil);
    Stencil part{static_cast<int>(bounds.width), static_cast<int>(bounds.height)};
    for (auto y = static_cast<std::ptrdiff_t>(bounds.y); y < static_cast<std::ptrdiff_t>(bounds.bottom());
         ++y) {
        const auto row = stencil.pixels.begin() + y * stencil.width + static_cast<int>(bounds.x);
        part.pixels.insert(part.pixels.end(), row, row + part.width);
    }
    return part;
}

// A cut-out is told by its outline, whatever its colours. A picture whose opaque part is just a rectangle has
// a background: on white every colour stands out, and on any other ground the darker half does.
InsideRule rule_for(cairo_surface_t* sizes) {
    constexpr double kRectangleShare = 0.97;
    constexpr double kLeastPaperShare = 0.1;
    const std::span<const Pixel> pixels = pixels_of(sizes);
    const auto opaque = static_cast<double>(std::ranges::count_if(pixels, is_opaque));
    const Box outline = inside_bounds(threshold(sizes, is_opaque));
    if (opaque == 0) return [](Pixel pixel) { return pixel.alpha() > kLeastContrast; };
    if (opaque < kRectangleShare * outline.width * outline.height) return is_opaque;

    int darkest = 255;
    int lightest = 0;
    double paper = 0;
    for (const Pixel pixel : pixels) {
        if (pixel.alpha() < 255) continue;
        darkest = std::min(darkest, lightness(pixel));
        lightest = std::max(lightest, lightness(pixel));
        if (is_paper(pixel)) ++paper;
    }
    const bool plain = lightest - darkest < kLeastContrast;
    if (plain && opaque < kRectangleShare * static_cast<double>(pixels.size())) return is_opaque;
    if (paper >= kLeastPaperShare * opaque)
        return [](Pixel pixel) { return darkest_channel(pixel) < kColoured; };
    return [middle = plain ? kHalf : (darkest + lightest) / 2](Pixel pixel) {
        return lightness(pixel) < middle;
    };
}

Box whole_of(const Artwork& artwork) { return {0, 0, artwork.size().width, artwork.size().height}; }

}  // namespace

bool shows_nothing(const Artwork& artwork) {
    if (artwork.size().width <= 0 || artwork.size().height <= 0) return true;
    const Surface sizes = rasterise(artwork, whole_of(artwork), kStencilPixels);
    const std::span<const Pixel> pixels = pixels_of(sizes.get());
    return std::ranges::all_of(pixels, [](Pixel pixel) { return pixel.alpha() == 0; }) ||
           std::ranges::all_of(pixels,
                               [](Pixel pixel) { return is_opaque(pixel) && darkest_channel(pixel) >= 250; });
}

// The sizes finds the shape, which may be a small part of the picture; then that part alone is drawn.
Stencil trace_artwork(const Artwork& artwork) {
    const Surface sizes = rasterise(artwork, whole_of(artwork), kCheckPixels);
    const InsideRule inside = rule_for(sizes.get());
    const Stencil surveyed = threshold(sizes.get(), inside);
    const Box found = inside_bounds(surveyed);
    if (found.width == 0) return {};
    const double across = artwork.size().width / surveyed.width;
    const double down = artwork.size().height / surveyed.height;
    const Box view{found.x * across, found.y * down, found.width * across, found.height * down};
    return cropped(threshold(rasterise(artwork, view, kStencilPixels).get(), inside));
}

Stencil trace_letters(const ShapedLine& line) {
    if (line.extent.ink.width == 0) return {};
    const Box ink = line.extent.ink.inset(-kThickening / 2);
    const double wanted =
        std::max(kStencilPixels / std::max(ink.width, ink.height), kLeastLetterPixels / ink.height);
    const double scale = std::min(wanted, kMostLinePixels / ink.width);
    const auto padded = [&](double side) { return static_cast<int>(std::ceil(side * scale)) + 2; };
    const Surface surface(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, padded(ink.width), padded(ink.height)));
    const Context cr(cairo_create(surface.get()));
    apply_transform(cr.get(), {scale, Point{1, 1} - ink.corner() * scale});
    for (const GlyphRun& run : line.runs) {
        cairo_set_scaled_font(cr.get(), run.font.get());
        cairo_glyph_path(cr.get(), run.glyphs.data(), static_cast<int>(run.glyphs.size()));
    }
    cairo_fill_preserve(cr.get());
    cairo_set_line_width(cr.get(), kThickening);
    cairo_set_line_join(cr.get(), CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr.get());
    check_cairo(cairo_status(cr.get()));
    return cropped(threshold(surface.get(), is_opaque));
}

}  // namespace mazebook

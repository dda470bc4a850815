#include "render/artwork.h"

#include <algorithm>
#include <cmath>

#include "render/draw.h"
#include "render/svg/reader.h"

namespace mazebook {

void Artwork::draw_in(cairo_t* cr, const Box& box) const {
    const Extent own = size();
    const double scale = fitting_scale(own, box.extent());
    if (scale <= 0) return;
    const SavedState saved(cr);
    apply_transform(cr, Transform::centring({0, 0, own.width, own.height}, scale, box.centre()));
    draw(cr);
}

std::unique_ptr<Artwork> decode_image(const Image& image, int most_pixels) {
    return image.format == Image::Format::svg ? decode_svg(image.bytes) : decode_raster(image, most_pixels);
}

Surface rasterise(const Artwork& artwork, const Box& view, int long_side) {
    const double scale = long_side / std::max(view.width, view.height);
    const int width = std::max(1, static_cast<int>(std::lround(view.width * scale)));
    const int height = std::max(1, static_cast<int>(std::lround(view.height * scale)));
    Surface pixels(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
    const Context cr(cairo_create(pixels.get()));
    cairo_scale(cr.get(), width / view.width, height / view.height);
    cairo_translate(cr.get(), -view.x, -view.y);
    artwork.draw(cr.get());
    check_cairo(cairo_status(cr.get()));
    cairo_surface_flush(pixels.get());
    return pixels;
}

}  // namespace mazebook

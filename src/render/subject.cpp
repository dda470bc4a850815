#include "render/subject.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace mazebook {
namespace {

// In any channel: more than a JPEG's noise, and less than a pastel on white.
constexpr int kLeastDifference = 22;

// As they look on white paper.
bool look_alike(Pixel first, Pixel second) {
    return std::max({std::abs(first.red() - second.red()), std::abs(first.green() - second.green()),
                     std::abs(first.blue() - second.blue())}) < kLeastDifference;
}

// Some hundreds of them, evenly spaced and just within the edge, where a crop may have left a line.
std::vector<Pixel> edge_pixels(cairo_surface_t* surface, const Box& part) {
    constexpr int kEachSide = 100;
    const std::span<const Pixel> pixels = pixels_of(surface);
    const Box ring = part.inset(std::min({2.5, part.width / 2, part.height / 2}));
    std::vector<Pixel> edge;
    for (int step = 0; step < kEachSide; ++step) {
        const double x = ring.x + ring.width * (step + 0.5) / kEachSide;
        const double y = ring.y + ring.height * (step + 0.5) / kEachSide;
        for (const Point at : {Point{x, ring.y}, {x, ring.bottom()}, {ring.x, y}, {ring.right(), y}})
            edge.push_back(pixels[static_cast<int>(at.y) * cairo_image_surface_get_width(surface) +
                                  static_cast<int>(at.x)]);
    }
    return edge;
}

std::ptrdiff_t count_alike(const std::vector<Pixel>& pixels, Pixel colour) {
    return std::ranges::count_if(pixels, [&](Pixel pixel) { return look_alike(pixel, colour); });
}

// For each pixel, how many steps across and down it is from a marked one, through those that are `open`. It
// is -1 beyond `most` steps.
std::vector<int> steps_from(const Stencil& marked, int most, const std::function<bool(int)>& open) {
    std::vector<int> steps(marked.pixels.size(), -1);
    std::vector<int> queue;
    const auto reach = [&](int pixel, int count) {
        if (steps[pixel] >= 0 || !open(pixel)) return;
        steps[pixel] = count;
        queue.push_back(pixel);
    };
    for (int pixel = 0; pixel < std::ssize(steps); ++pixel) {
        if (marked.pixels[pixel] != 0) reach(pixel, 0);
    }
    for (std::size_t next = 0; next < queue.size() && steps[queue[next]] < most; ++next) {
        const int pixel = queue[next];
        const int x = pixel % marked.width;
        if (x > 0) reach(pixel - 1, steps[pixel] + 1);
        if (x + 1 < marked.width) reach(pixel + 1, steps[pixel] + 1);
        if (pixel >= marked.width) reach(pixel - marked.width, steps[pixel] + 1);
        if (pixel + marked.width < std::ssize(steps)) reach(pixel + marked.width, steps[pixel] + 1);
    }
    return steps;
}

// The pixels of `stencil`'s size that pass a test of their number.
Stencil pixels_where(const Stencil& stencil, const std::function<bool(int)>& test) {
    Stencil chosen{stencil.width, stencil.height};
    for (int pixel = 0; pixel < std::ssize(stencil.pixels); ++pixel)
        chosen.pixels.push_back(test(pixel) ? 1 : 0);
    return chosen;
}

}  // namespace

std::optional<InsideRule> subject_rule(cairo_surface_t* surface, const Box& part) {
    constexpr Pixel kWhitePixel{0xFFFFFFFF};
    const std::vector<Pixel> edge = edge_pixels(surface, part);
    const auto commonest = [](const std::vector<Pixel>& pixels) {
        return std::ranges::max(pixels, {}, [&](Pixel pixel) { return count_alike(pixels, pixel); });
    };
    // A subject that is cropped closely may have more of the edge than its paper has.
    const bool on_paper = 8 * count_alike(edge, kWhitePixel) >= std::ssize(edge);
    std::vector<Pixel> candidates = edge;
    std::erase_if(candidates, [&](Pixel pixel) { return on_paper && !look_alike(pixel, kWhitePixel); });
    const Pixel background = commonest(candidates);

    // The rest of the edge is the subject's, if there is little of it or it is of one flat colour.
    std::vector<Pixel> rest = edge;
    std::erase_if(rest, [&](Pixel pixel) { return look_alike(pixel, background); });
    const bool little = 10 * rest.size() <= 3 * edge.size();
    if (!little && (!on_paper || 10 * count_alike(rest, commonest(rest)) < 7 * std::ssize(rest))) return {};
    return [background](Pixel pixel) { return !look_alike(pixel, background); };
}

Stencil filled_in(Stencil stencil) {
    const int gap = std::max(stencil.width, stencil.height) / 80;
    const auto anywhere = [](int) { return true; };
    const std::vector<int> from_ink = steps_from(stencil, gap, anywhere);
    const auto is_clear = [&](int pixel) { return from_ink[pixel] < 0; };
    const Stencil edge = pixels_where(stencil, [&](int pixel) {
        const int x = pixel % stencil.width;
        const int y = pixel / stencil.width;
        return x == 0 || y == 0 || x == stencil.width - 1 || y == stencil.height - 1;
    });
    const auto count = static_cast<int>(stencil.pixels.size());
    const std::vector<int> from_edge = steps_from(edge, count, is_clear);
    const Stencil enclosed =
        pixels_where(stencil, [&](int pixel) { return is_clear(pixel) && from_edge[pixel] < 0; });
    // Back up to the lines, and into their corners.
    const auto is_blank = [&](int pixel) { return stencil.pixels[pixel] == 0; };
    const std::vector<int> within = steps_from(enclosed, 2 * gap, is_blank);
    const int ink = std::accumulate(stencil.pixels.begin(), stencil.pixels.end(), 0);
    if (5 * std::ranges::count_if(within, [](int steps) { return steps >= 0; }) < 3 * ink) return stencil;

    // What is too narrow to have been found so far is shut in now.
    const std::vector<int> outside =
        steps_from(edge, count, [&](int pixel) { return is_blank(pixel) && within[pixel] < 0; });
    return pixels_where(stencil, [&](int pixel) { return outside[pixel] < 0; });
}

}  // namespace mazebook

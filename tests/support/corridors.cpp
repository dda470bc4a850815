#include "support/corridors.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/polygon.h"

namespace mazebook {
namespace {

class Bitmap {
public:
    Bitmap(int width, int height) : width_(width), bits_(static_cast<std::size_t>(width) * height) {}

    int width() const { return width_; }
    int size() const { return static_cast<int>(bits_.size()); }
    bool operator[](int pixel) const { return bits_[pixel] != 0; }
    void set(int pixel, bool value = true) { bits_[pixel] = value ? 1 : 0; }

    Bitmap inverted() const {
        Bitmap other = *this;
        for (std::uint8_t& bit : other.bits_) bit ^= 1U;
        return other;
    }

    // Clears the piece that holds the pixel, and returns it.
    Bitmap take_piece(int seed, bool by_corners) {
        Bitmap piece(width_, size() / width_);
        std::vector<int> waiting;
        const auto visit = [&](int x, int y) {
            const int pixel = y * width_ + x;
            if (x < 0 || x >= width_ || pixel < 0 || pixel >= size() || !(*this)[pixel]) return;
            set(pixel, false);
            piece.set(pixel);
            waiting.push_back(pixel);
        };
        for (visit(seed % width_, seed / width_); !waiting.empty();) {
            const int pixel = waiting.back();
            waiting.pop_back();
            for (int down = -1; down <= 1; ++down) {
                for (int across = -1; across <= 1; ++across) {
                    if (by_corners || down * across == 0)
                        visit(pixel % width_ + across, pixel / width_ + down);
                }
            }
        }
        return piece;
    }

    std::optional<int> first() const {
        const auto found = std::ranges::find(bits_, 1);
        return found == bits_.end() ? std::nullopt : std::optional(static_cast<int>(found - bits_.begin()));
    }

    int count() const { return static_cast<int>(std::ranges::count(bits_, 1)); }

    // Where the middle of a disc can be.
    Bitmap eroded(double radius) const {
        std::vector<int> clear(bits_.size());  // up or down, to the nearest unset pixel
        for (int pixel = width_; pixel < size(); ++pixel)
            clear[pixel] = (*this)[pixel] ? clear[pixel - width_] + 1 : 0;
        for (int pixel = size() - width_ - 1; pixel >= 0; --pixel)
            clear[pixel] = std::min(clear[pixel], clear[pixel + width_] + 1);
        Bitmap result(width_, size() / width_);
        const int reach = static_cast<int>(radius);
        for (int pixel = reach; pixel < size() - reach; ++pixel) {
            bool fits = true;
            for (int across = -reach; across <= reach && fits; ++across)
                fits = across * across + clear[pixel + across] * clear[pixel + across] > radius * radius;
            result.set(pixel, fits);
        }
        return result;
    }

private:
    int width_;
    std::vector<std::uint8_t> bits_;
};

// The shortest line from ink to ink that crosses the route at its end, or just within.
Segment door_at(const Raster& raster, const Polyline& route, double path_width) {
    const double step = raster.pixel_size() / 2;
    const Point within = part_of(route, 0, 0.05 * path_width).back();
    const Point aside = turned(unit(within - route.front()));
    const auto post = [&](Point side) {
        Point nearest = within + side * (2 * path_width);
        for (int slant = -45; slant <= 45; ++slant) {
            const Point way = unit(side + turned(side) * (0.02 * slant)) * step;
            for (int out = 0; out * step < distance(within, nearest); ++out) {
                if (raster.at(within + way * out) == Ink::black) nearest = within + way * out;
            }
        }
        return nearest;
    };
    return {post(aside), post(aside * -1)};
}

}  // namespace

Corridors read_corridors(const Raster& raster, const Box& box, const std::vector<Point>& route,
                         double path_width) {
    const double step = raster.pixel_size();
    Bitmap paper(static_cast<int>(box.width / step), static_cast<int>(box.height / step));
    const auto point_of = [&](int pixel) {
        const int row = pixel / paper.width();
        return box.corner() + Point{pixel % paper.width() + 0.5, row + 0.5} * step;
    };
    const auto pixel_of = [&](Point point) {
        return static_cast<int>((point.y - box.y) / step) * paper.width() +
               static_cast<int>((point.x - box.x) / step);
    };
    const Segment first = door_at(raster, route, path_width);
    const Segment last = door_at(raster, {route.rbegin(), route.rend()}, path_width);
    for (int pixel = 0; pixel < paper.size(); ++pixel) {
        const Point point = point_of(pixel);
        const bool shut =
            std::min(first.squared_distance(point), last.squared_distance(point)) < 2 * step * step;
        paper.set(pixel, !shut && raster.at(point) != Ink::black);
    }

    const int start = pixel_of(part_of(route, 0, 0.6 * path_width).back());
    const Bitmap inside = paper.take_piece(start, false);
    Corridors found{
        .joins_doors = inside[pixel_of(part_of({route.rbegin(), route.rend()}, 0, 0.6 * path_width).back())],
        .leaks = inside[0],
        .islands = -1,
        .area = inside.count() * step * step,
        .narrower_door = std::min(distance(first.from, first.to), distance(last.from, last.to))};
    for (Bitmap rest = inside.inverted(); rest.first(); rest.take_piece(*rest.first(), true)) ++found.islands;

    // A sharp corner leaves crumbs, so only a place with a little room to spare counts.
    const double radius = path_width / 4 / step;
    Bitmap cut_off = inside.eroded(radius);
    cut_off.take_piece(start, true);
    const Bitmap roomy = inside.eroded(radius + 1.5);
    for (int pixel = 0; pixel < roomy.size() && !found.beyond_squeeze; ++pixel) {
        if (roomy[pixel] && cut_off[pixel]) found.beyond_squeeze = point_of(pixel);
    }
    return found;
}

}  // namespace mazebook

#include "support/raster.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/disjoint_sets.h"

namespace mazebook {

Ink ink_of(int red, int green, int blue) {
    constexpr int kWhite = 245;
    constexpr int kDark = 70;
    constexpr int kLead = 40;
    if (red > kWhite && green > kWhite && blue > kWhite) return Ink::paper;
    if (red < kDark && green < kDark && blue < kDark) return Ink::black;
    if (red > std::max(green, blue) + kLead) return Ink::red;
    if (green > std::max(red, blue) + kLead) return Ink::green;
    return blue > std::max(red, green) + kLead ? Ink::blue : Ink::other;
}

Raster::Raster(Point corner, double scale, int width, std::vector<Ink> pixels)
    : corner_(corner),
      scale_(scale),
      width_(width),
      height_(static_cast<int>(pixels.size()) / width),
      pixels_(std::move(pixels)) {}

Ink Raster::pixel(int x, int y) const {
    return x >= 0 && y >= 0 && x < width_ && y < height_ ? pixels_[y * width_ + x] : Ink::paper;
}

Point Raster::middle(int x, int y) const { return corner_ + Point{x + 0.5, y + 0.5} * pixel_size(); }
int Raster::column(double x) const { return static_cast<int>(std::floor((x - corner_.x) * scale_)); }
int Raster::row(double y) const { return static_cast<int>(std::floor((y - corner_.y) * scale_)); }

Ink Raster::at(Point point) const { return pixel(column(point.x), row(point.y)); }

int Raster::count(Ink ink) const { return static_cast<int>(std::ranges::count(pixels_, ink)); }

int Raster::count(Ink ink, const Box& box) const {
    int found = 0;
    const int left = column(box.x);
    const int right = column(box.right());
    for (int y = row(box.y); y <= row(box.bottom()); ++y) {
        for (int x = left; x <= right; ++x) found += pixel(x, y) == ink ? 1 : 0;
    }
    return found;
}

std::optional<Box> Raster::bounds(std::optional<Ink> ink) const {
    std::optional<Box> box;
    const auto wanted = [&](Ink found) { return ink ? found == *ink : found != Ink::paper; };
    for (int y = 0; y < height_; ++y) {
        int left = 0;
        int right = width_ - 1;
        while (left <= right && !wanted(pixels_[y * width_ + left])) ++left;
        if (left > right) continue;
        while (!wanted(pixels_[y * width_ + right])) --right;
        box = box.value_or(Box::around(middle(left, y), {}))
                  .including(middle(left, y))
                  .including(middle(right, y));
    }
    return box;
}

int Raster::pieces(Ink ink) const {
    DisjointSets sets(width_ * height_);
    int found = 0;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (pixels_[y * width_ + x] != ink) continue;
            ++found;
            for (const auto& [across, up] : {std::pair{-1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
                if (x + across < 0 || x + across >= width_ || y < up) continue;
                if (pixel(x + across, y - up) == ink &&
                    sets.join(y * width_ + x, (y - up) * width_ + x + across)) {
                    --found;
                }
            }
        }
    }
    return found;
}

std::optional<Point> Raster::contact(Ink first, Ink second) const {
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (pixels_[y * width_ + x] != first) continue;
            for (const Ink beside : {pixel(x - 1, y), pixel(x + 1, y), pixel(x, y - 1), pixel(x, y + 1)}) {
                if (beside == second) return middle(x, y);
            }
        }
    }
    return std::nullopt;
}

double Raster::share_on(Ink ink, const std::vector<Point>& line) const {
    double whole = 0;
    double inked = 0;
    for (std::size_t end = 1; end < line.size(); ++end) {
        const double span = distance(line[end - 1], line[end]);
        const int steps = static_cast<int>(span * scale_ * 2) + 1;
        for (int step = 0; step < steps; ++step) {
            whole += span / steps;
            if (at(between(line[end - 1], line[end], (step + 0.5) / steps)) == ink) inked += span / steps;
        }
    }
    return inked / whole;
}

bool Raster::near(Ink ink, Point point, double reach) const {
    return count(ink, Box::around(point, {2 * reach, 2 * reach})) > 0;
}

std::vector<Point> Raster::sample(Ink ink, int step) const {
    std::vector<Point> points;
    int seen = 0;
    for (int at = 0; at < width_ * height_; ++at) {
        if (pixels_[at] == ink && seen++ % step == 0) points.push_back(middle(at % width_, at / width_));
    }
    return points;
}

double distance_to(const std::vector<Point>& line, Point point) {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t end = 1; end < line.size(); ++end) {
        const Point from = line[end - 1];
        const Point along = line[end] - from;
        const double share =
            along == Point{} ? 0 : std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
        least = std::min(least, distance(point, from + along * share));
    }
    return least;
}

}  // namespace mazebook

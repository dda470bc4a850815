// Part of a page as pixels, each sorted into a kind of ink. Positions are points on the page.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/geometry.h"

namespace mazebook {

// A colour counts for its tints too. `other` is grey, or a mix with no leading colour.
enum class Ink : std::uint8_t { paper, black, red, green, blue, other };

Ink ink_of(int red, int green, int blue);

class Raster {
public:
    // `scale` is pixels to a point, and `pixels` go row by row.
    Raster(Point corner, double scale, int width, std::vector<Ink> pixels);

    double pixel_size() const { return 1 / scale_; }
    // Beyond the raster is paper.
    Ink at(Point point) const;
    int count(Ink ink) const;
    int count(Ink ink, const Box& box) const;
    // Of all ink, or of one; nothing where there is none.
    std::optional<Box> bounds(std::optional<Ink> ink = {}) const;
    // Pixels that meet at a side or a corner are one piece.
    int pieces(Ink ink) const;
    // A place where the two inks meet.
    std::optional<Point> contact(Ink first, Ink second) const;
    // The share of a polyline's length that lies on the ink.
    double share_on(Ink ink, const std::vector<Point>& line) const;
    // Whether the ink lies within `reach` of the point, across and down.
    bool near(Ink ink, Point point, double reach) const;
    // The middles of every `step`th pixel of the ink.
    std::vector<Point> sample(Ink ink, int step) const;

private:
    Ink pixel(int x, int y) const;
    Point middle(int x, int y) const;
    int column(double x) const;
    int row(double y) const;

    Point corner_;
    double scale_;
    int width_;
    int height_;
    std::vector<Ink> pixels_;
};

double distance_to(const std::vector<Point>& line, Point point);

}  // namespace mazebook

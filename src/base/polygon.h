// Lines of many points, and the regions that they enclose.
#pragma once

#include <vector>

#include "base/geometry.h"

namespace mazebook {

using Polyline = std::vector<Point>;
// Closed rings, whose last points join their first. Outlines run clockwise on the page, and holes the other
// way, so the inside is always at turned(direction).
using Region = std::vector<Polyline>;

struct Segment {
    Point from;
    Point to;

    Point nearest(Point point) const {
        const Point along = to - from;
        const double reach = dot(point - from, along);
        if (reach <= 0) return from;
        return reach >= dot(along, along) ? to : from + along * (reach / dot(along, along));
    }
    double squared_distance(Point point) const {
        const Point apart = point - nearest(point);
        return dot(apart, apart);
    }
    bool crosses(const Segment& other) const {
        const auto parts = [](const Segment& line, const Segment& ends) {
            const Point along = line.to - line.from;
            return (cross(along, ends.from - line.from) > 0) != (cross(along, ends.to - line.from) > 0);
        };
        return parts(*this, other) && parts(other, *this);
    }
};

// A hole's area is negative.
double area_of(const Polyline& ring);
double area_of(const Region& region);
Point centroid_of(const Polyline& ring);
bool encloses(const Region& region, Point point);
// Of no size if there are no points.
Box bounds_of(const std::vector<Polyline>& lines);
// It has a point.
Box bounds_of_line(const Polyline& line);
std::vector<Polyline> transformed(std::vector<Polyline> lines, const Transform& transform);

// With its first point again at its end.
Polyline closed(Polyline ring);
double length_of(const Polyline& line);
void add_segments(std::vector<Segment>& segments, const Polyline& line);
// The ends of that many steps of equal length along the line, from its first point to its last.
Polyline divided(const Polyline& line, int steps);
// The part between two distances from its start.
Polyline part_of(const Polyline& line, double from, double to);
// The fewest of its points that keep within the tolerance of it, by the method of Douglas and Peucker.
Polyline simplified(const Polyline& line, double tolerance);
Region simplified(Region region, double tolerance);

}  // namespace mazebook

// A region's segments in level bands one unit high, so that a question about one place meets only those near
// it.
#pragma once

#include <vector>

#include "base/polygon.h"

namespace mazebook {

class RegionIndex {
public:
    explicit RegionIndex(const Region& region);

    bool contains(Point point) const;
    // Every segment that meets the box, and a few that only come near it.
    std::vector<Segment> near(const Box& box) const;
    // Whether near() would find any.
    bool meets(const Box& box) const;
    // To the nearest segment, or `most` if that is less. It is negative outside.
    double depth(Point point, double most) const;

private:
    struct Entry {
        Segment segment;
        Box span;
        int first_band = 0;
    };
    // Segments that follow one another in a ring, and so lie close together.
    struct Stretch {
        double left = 0;
        double right = 0;
        std::vector<Entry> entries;
    };

    int band_of(double y) const;
    template <class Visit>
    void visit_near(const Box& box, Visit visit) const;

    Box bounds_;
    std::vector<std::vector<Stretch>> bands_;
};

// To the nearest of the segments, or `most` if that is less.
double clearance(const std::vector<Segment>& segments, Point point, double most);
double clearance(const std::vector<Segment>& segments, const Segment& line, double most);

}  // namespace mazebook

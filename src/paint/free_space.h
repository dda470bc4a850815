// The paper around a maze, where marks may stand without touching a wall or one another.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "paint/view.h"

namespace mazebook {

// What already stands outside a gap: its arrow, and then its icon.
struct Anchors {
    std::vector<Box> boxes;
    Point outward;
    Point leaning;  // of the two ways along the wall, the one nearer this is tried first
};

class FreeSpace {
public:
    // `area` holds the maze and all of its marks.
    FreeSpace(const View& view, const Box& area, double em);

    const Box& area() const { return area_; }
    bool is_free(const Box& box, const Box& within) const;
    void occupy(const Box& box) { occupied_.push_back(box); }
    // Occupies the free box of that size nearest one of the anchors; or else one above or below the maze.
    Box claim_beside(const Anchors& anchors, Extent size);
    // Occupies the free box above or below the maze that is nearest the point.
    Box claim_in_band(Point near, Extent size);

private:
    bool touches_wall(const Box& box) const;
    std::optional<Box> find_beside(const Anchors& anchors, Extent size, const Box& within) const;

    Box area_;
    Box maze_;
    double em_;
    double wall_reach_;
    std::vector<std::array<Point, 2>> border_;
    std::vector<Box> occupied_;
};

}  // namespace mazebook

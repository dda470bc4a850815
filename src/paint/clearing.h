// The paper around a maze, where marks may stand without touching a wall or one another.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "paint/view.h"

namespace mazebook {

class Clearing {
public:
    // `area` holds the maze and all of its marks.
    Clearing(const View& view, const Box& area, double em);

    const Box& area() const { return area_; }
    bool touches_wall(const Box& box) const;
    void occupy(const Box& box) { occupied_.push_back(box); }
    // Occupies the free box of that size nearest one of the anchors, which stand outside a gap that faces
    // `outward`; or else one above or below the maze.
    Box claim_beside(const std::vector<Box>& anchors, Point outward, Extent size);
    // Occupies the free box above or below the maze that is nearest the point.
    Box claim_in_band(Point near, Extent size);

private:
    bool is_free(const Box& box, const Box& within) const;
    std::optional<Box> find_beside(const std::vector<Box>& anchors, Point outward, Extent size,
                                   const Box& within) const;

    Box area_;
    Box maze_;
    double em_;
    double wall_reach_;
    std::vector<std::array<Point, 2>> border_;
    std::vector<Box> occupied_;
};

}  // namespace mazebook

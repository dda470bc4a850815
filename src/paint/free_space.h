// The paper around a maze, where marks may stand without touching a wall or one another.
#pragma once

#include <vector>

#include "paint/ground.h"

namespace mazebook {

class FreeSpace {
public:
    // `area` holds the maze and all of its marks. The perimeter outlives this.
    FreeSpace(const Perimeter& perimeter, const Box& area, double em)
        : perimeter_(&perimeter), area_(area), em_(em) {}

    const Box& area() const { return area_; }
    // The nearest such box that lies in the area.
    Box moved_inside(const Box& box) const;
    bool is_free(const Box& box) const;
    // With a wall between a box and a point outside the maze, the box could lie in a wide cell.
    bool is_in_sight(Point from, Point to) const;
    void occupy(const Box& box) { occupied_.push_back(box); }

private:
    const Perimeter* perimeter_;
    Box area_;
    double em_;
    std::vector<Box> occupied_;
};

// Half of a box's shadow on a line of that direction.
inline double half_span(Extent size, Point axis) {
    return (std::abs(axis.x) * size.width + std::abs(axis.y) * size.height) / 2;
}

}  // namespace mazebook

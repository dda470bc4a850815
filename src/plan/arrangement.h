// How a page's body is divided into slots.
#pragma once

#include <optional>
#include <vector>

#include "base/geometry.h"

namespace mazebook {

struct Arrangement {
    int columns = 1;
    int rows = 1;

    Extent slot_in(Extent body, double gap) const;
    // Row by row, for that many mazes. A row that is short is centred.
    std::vector<std::vector<Box>> slots_in(const Box& body, double gap, int count, bool right_to_left) const;
};

struct SlotWish {
    int count = 1;
    double gap = 0;
    double trimmings = 0;          // the height of a slot's caption and marks
    std::optional<double> aspect;  // of the mazes; none if they take the slot's
    bool largest = false;          // whatever it looks like
};

Arrangement arrange(Extent body, const SlotWish& wish);

}  // namespace mazebook

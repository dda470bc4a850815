// The sizes of one proportion, from small to large, a column or a row at a time.
#pragma once

#include <algorithm>

#include "grid/grids.h"

namespace mazebook {

class Ladder {
public:
    // `aspect` is the width over the height. Both sides are multiples of `stride`.
    Ladder(GridKind kind, double aspect, GridSize least, int stride = 1);

    // Rungs count from 0.
    GridSize size(int rung) const;
    // The last rung within the limit on a maze's cells.
    int top() const { return top_; }

private:
    GridKind kind_;
    double column_share_;  // of columns and rows together
    GridSize least_;
    int stride_;
    int top_ = 0;
};

// The first number from `low` to `high` that passes a test that all later ones pass too, or high + 1. It
// looks at low numbers first, since large mazes are slow to test.
template <class Test>
int first_passing(int low, int high, Test passes) {
    int probe = low;
    while (probe <= high && !passes(probe)) {
        low = probe + 1;
        probe = probe == high ? high + 1 : std::min(high, probe + 2 + probe / 4);
    }
    while (low < probe) {
        const int middle = (low + probe) / 2;
        if (passes(middle)) {
            probe = middle;
        } else {
            low = middle + 1;
        }
    }
    return probe;
}

// The same, in fewer tests where the answer is near `guess`.
template <class Test>
int first_passing_near(int guess, int low, int high, Test passes) {
    for (int step = 1; low <= high; step *= 2) {
        const int probe = low <= guess && guess <= high ? guess : (low + high) / 2;
        if (passes(probe)) {
            high = probe - 1;
            guess = probe - step;
        } else {
            low = probe + 1;
            guess = probe + step;
        }
    }
    return low;
}

}  // namespace mazebook

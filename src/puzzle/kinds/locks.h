// Locks doors on the route, and lays each one's key at the end of a side branch before it.
#pragma once

#include "puzzle/kinds/obstacle.h"

namespace mazebook {

// As many as there are shapes that can be told apart in a small cell.
constexpr int kMostLocks = 8;

class Locks final : public Obstacle {
public:
    explicit Locks(int count) : Obstacle({"keys", "key", 45}, count) {}

    double label_diameter() const override { return 2.3; }
    // It is the last to alter a puzzle, since the route then turns back.
    bool alter(Puzzle& puzzle, int variant, Random& random) const override;
};

}  // namespace mazebook

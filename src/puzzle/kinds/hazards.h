// Opens other ways to the finish, and blocks each with a hazard.
#pragma once

#include "puzzle/kinds/obstacle.h"

namespace mazebook {

class Hazards final : public Obstacle {
public:
    explicit Hazards(int count) : Obstacle({"hazards", "hazard", 30}, count) {}

    double label_diameter() const override { return 2; }
    bool alter(Puzzle& puzzle, int variant, Random& random) const override;
};

}  // namespace mazebook

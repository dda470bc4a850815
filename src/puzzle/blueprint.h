// A recipe with its size settled and its level known to be within reach.
#pragma once

#include <memory>
#include <optional>

#include "puzzle/board.h"
#include "puzzle/recipe.h"

namespace mazebook {

struct Target {
    double effort = 0;
    double tolerance = 0;   // a share of the effort
    bool balanced = false;  // it must not be much easier from the finish
};

struct Blueprint {
    Recipe recipe;
    std::shared_ptr<const LazyBoard> lazy_board;
    Footprint footprint;
    std::optional<Target> target;
    bool route_in_reach = true;  // its sample has a maze that meets `route`

    // With any ground around it.
    Extent drawn_extent() const { return footprint.bounds.inset(-recipe.options.ground_margin()).extent(); }
};

}  // namespace mazebook

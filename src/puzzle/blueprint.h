// A recipe with its size settled and its level known to be within reach.
#pragma once

#include <memory>
#include <optional>

#include "puzzle/board.h"
#include "puzzle/recipe.h"

namespace mazebook {

struct Target {
    double effort = 0;
    double tolerance = 0;        // a share of the effort
    std::optional<double> walk;  // for a fair maze, the usual work of the greedy walker
    bool balanced = false;       // it must not be much easier from the finish
};

struct Blueprint {
    Recipe recipe;
    std::shared_ptr<const LazyBoard> lazy_board;
    Footprint footprint;
    std::optional<Target> target;
    bool route_in_reach = true;  // its sample has a maze that meets `route`

    // An answer shows the maze alone, without what a kind sets beside it.
    const Footprint& footprint_in(bool is_answer) const {
        return is_answer ? lazy_board->footprint() : footprint;
    }
    const Box& bounds(bool is_answer) const { return footprint_in(is_answer).bounds; }
    // With any ground around it.
    Extent drawn_extent(bool is_answer = false) const {
        return bounds(is_answer).inset(-recipe.options.ground_margin()).extent();
    }
};

}  // namespace mazebook

// Says why no maze can meet a recipe, and what might be changed.
#pragma once

#include "puzzle/advice.h"
#include "puzzle/sizing.h"

namespace mazebook {

// The size that was given is too small for the shape, or for one of the kinds.
AdvisedRefusal size_refusal(const Sizing& sizing, const Places& places);

// Not even the smallest size fits the page.
AdvisedRefusal room_refusal(const Sizing& sizing, const Allowance& allowance, const Places& places);

// `reach` is what the recipe can give on this page.
AdvisedRefusal level_refusal(const Recipe& recipe, const EffortRange& reach, bool too_hard,
                             const Places& places);
AdvisedRefusal route_refusal(const Recipe& recipe, GridSize size, const Places& places);

}  // namespace mazebook

#include "puzzle/resolve.h"

#include <cmath>

#include "maze/effort.h"
#include "puzzle/kind.h"
#include "puzzle/refusals.h"

namespace mazebook {
namespace {

// On a ramp the bands of neighbours do not overlap, so the mazes rise with no sorting.
Target target_of(double level, double level_step) {
    constexpr double kWidest = 0.03;
    constexpr double kNarrowest = 0.005;
    const double ratio = effort_of_level(1 + std::abs(level_step)) / effort_of_level(1);
    const double tolerance =
        level_step == 0 ? kWidest : std::clamp((ratio - 1) / (ratio + 1), kNarrowest, kWidest);
    // A hair inside, so that the bound still holds once efforts are rounded for the manifest.
    return {effort_of_level(level), tolerance * 0.995};
}

}  // namespace

Blueprint resolve(const Recipe& recipe, const Allowance& allowance, const Places& places, SizeCache& sizes) {
    const Sizing sizing(sizes, recipe, allowance, places);
    std::optional<Target> target;
    if (recipe.level) target = target_of(*recipe.level, recipe.level_step);

    std::optional<GridSize> size = recipe.options.size;
    if (size) {
        if (!sizing.shows_shape(*size) || sizing.misfit(*size) != nullptr) throw size_refusal(sizing, places);
    } else if (recipe.board_maker() != nullptr) {
        size = recipe.board_maker()->size_in(allowance, places);
    } else if (recipe.replacement && recipe.replacement->usual_size()) {
        size = recipe.replacement->usual_size();
    } else {
        size = target ? sizing.for_target(*target) : sizing.for_no_level();
        if (!size) throw room_refusal(sizing, allowance, places);
    }

    Blueprint blueprint = sizing.at(*size);
    if (target) {
        const EffortRange range = sizing.range_at(*size);
        if (target->effort < range.least || target->effort > range.most) {
            const auto range_for = [&](double level) {
                return sizing.range_at(
                    recipe.options.size ? *size : sizing.for_target(target_of(level, 0)).value_or(*size));
            };
            throw level_refusal(recipe,
                                {range_for(1).least, 0, range_for(highest_level_for(*recipe.level)).most},
                                target->effort > range.most, places);
        }
        target->balanced = *recipe.level >= kBalancedFromLevel && !sizes.sample(blueprint).is_one_sided();
        if (recipe.fair) target->walk = sizes.sample(blueprint).usual_walk(blueprint);
        blueprint.target = target;
    }
    blueprint.route_in_reach = sizing.has_routes(*size, 1);
    if (!blueprint.route_in_reach && !recipe.options.route_is_default)
        throw route_refusal(recipe, *size, places);
    return blueprint;
}

}  // namespace mazebook

#include "puzzle/resolve.h"

#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "base/units.h"
#include "maze/effort.h"
#include "puzzle/trail.h"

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

std::string subject_of(const Recipe& recipe) {
    if (recipe.reveal) return fmt::format("the picture {}", recipe.reveal->name());
    if (recipe.shape) return fmt::format("the shape {}", recipe.shape->name());
    if (!recipe.trail) return "a maze";
    return recipe.trail->kind() == Trail::Kind::spell
               ? fmt::format("the word \"{}\"", recipe.trail->word())
               : fmt::format("a trail of {}", counted(recipe.trail->length(), "step"));
}

std::string size_that_works(const Recipe& recipe, const Sizing& sizing) {
    const std::optional<GridSize> size = sizing.smallest();
    if (size)
        return fmt::format("It works with size: {}. Or leave size out.",
                           size_text(recipe.options.grid, *size));
    return recipe.trail ? "Shorten the trail." : "Use a simpler, bolder picture, such as a silhouette.";
}

void check_given_size(const Recipe& recipe, const Sizing& sizing, const Places& places) {
    const GridSize size = *recipe.options.size;
    const std::string written = size_text(recipe.options.grid, size);
    if (!sizing.shows_shape(size) || !sizing.shows_picture(size)) {
        throw Refusal(
            places.of("size"),
            fmt::format("size {} has too few cells for {} to be recognised", written, subject_of(recipe)),
            size_that_works(recipe, sizing));
    }
    if (!sizing.holds_trail(size)) {
        throw Refusal(places.of("size"),
                      fmt::format("{} is too long for the route through a maze of size {}",
                                  subject_of({.trail = recipe.trail}), written),
                      size_that_works(recipe, sizing));
    }
}

std::string room_advice(const Recipe& recipe, const Footprint& least, const Allowance& allowance) {
    const std::shared_ptr<const Silhouette>& picture = recipe.shape ? recipe.shape : recipe.reveal;
    std::vector<std::string> advice;
    if (picture && picture->is_one_piece() && picture->least_cells() > 600) {
        advice.emplace_back("Only the dark part of a picture counts, so if it is an outline, fill it in.");
    }
    const double width = least.side_marks ? allowance.width_between_marks : allowance.room.width;
    // With some to spare, since walls stop getting thinner.
    const double path =
        0.95 * allowance.path * fitting_scale(least.bounds.extent(), {width, allowance.room.height}) - 1.5;
    if (!recipe.trail && path >= kMillimetre) {
        advice.push_back(
            fmt::format("It fits with path_width: {:g}mm.", std::floor(2 * path / kMillimetre) / 2));
    }
    advice.emplace_back(picture && picture->aspect() > 2
                            ? "For more room, use orientation: landscape, larger paper or fewer letters."
                            : "For more room, use larger paper, a narrower margin or fewer mazes on a page.");
    return joined(advice, " ");
}

[[noreturn]] void refuse_room(const Recipe& recipe, const Sizing& sizing, const Allowance& allowance,
                              const Places& places) {
    const std::optional<GridSize> size = sizing.smallest();
    const char* key = recipe.reveal                                            ? "reveal"
                      : recipe.shape                                           ? "shape"
                      : recipe.trail                                           ? "trail"
                      : std::holds_alternative<GivenEnds>(recipe.options.ends) ? "ends"
                                                                               : "per_page";
    if (!size) {
        throw Refusal(places.of(key), fmt::format("no maze is large enough for {}", subject_of(recipe)),
                      size_that_works(recipe, sizing));
    }
    const bool exact = places.given("path_width");
    const char* width = exact          ? "this path_width"
                        : recipe.trail ? "cells that are wide enough"
                                       : "the template's min_path_width";
    throw Refusal(places.of(exact ? "path_width" : key),
                  fmt::format("{} needs at least size {}, which does not fit the page with {}",
                              subject_of(recipe), size_text(recipe.options.grid, *size), width),
                  room_advice(recipe, sizing.at(*size).footprint, allowance));
}

// Rounded inward, so that every level that it names is accepted.
std::string levels_between(double least_effort, double most_effort) {
    const double least = std::max(1.0, std::ceil(level_of_effort(least_effort) * 10) / 10);
    const double most = std::min(10.0, std::floor(level_of_effort(most_effort) * 10) / 10);
    if (most < 1) return "only mazes easier than level 1";
    if (least > 10) return "only mazes harder than level 10";
    if (least > most) return fmt::format("only mazes of about level {:.2f}", level_of_effort(least_effort));
    return least == most ? fmt::format("only level {:g}", least)
                         : fmt::format("levels {:g} to {:g}", least, most);
}

std::string method_words(const Method& method) {
    if (!method.algorithm->takes_strategy) return fmt::format(" with {}", method.algorithm->name);
    return method.strategy == Strategy() ? "" : fmt::format(" with {}", method.strategy.caption());
}

[[noreturn]] void refuse_level(const Recipe& recipe, const Sizing& sizing, bool too_hard,
                               const Places& places) {
    const auto range_for = [&](double level) {
        return sizing.range_at(recipe.options.size ? *recipe.options.size
                                                   : *sizing.for_target(target_of(level, 0)));
    };
    const std::string subject =
        recipe.options.size ? fmt::format("size {}", size_text(recipe.options.grid, *recipe.options.size))
        : recipe.shape || recipe.trail ? subject_of(recipe) + " on this page"
                                       : "this page";
    const char* remedy =
        recipe.options.size ? "leave size out, so that it is chosen to suit the level"
        : too_hard     ? "use larger paper, fewer mazes on a page, narrower paths or a more winding strategy"
        : recipe.shape ? "use a simpler shape or an easier strategy, such as random"
        : recipe.trail ? "shorten the trail"
                       : "use another grid or an easier strategy, such as random";
    throw Refusal(
        places.of("level"),
        fmt::format("level {:.3g} is out of reach: {}{} gives {}", *recipe.level, subject,
                    method_words(recipe.method), levels_between(range_for(1).least, range_for(10).most)),
        fmt::format("Choose a level in that range, or {}.", remedy));
}

}  // namespace

Blueprint resolve(const Recipe& recipe, const Allowance& allowance, const Places& places, SizeCache& sizes) {
    const Sizing sizing(sizes, recipe, allowance, places);
    std::optional<Target> target;
    if (recipe.level) target = target_of(*recipe.level, recipe.level_step);

    std::optional<GridSize> size = recipe.options.size;
    if (size) {
        check_given_size(recipe, sizing, places);
    } else {
        size = target ? sizing.for_target(*target) : sizing.for_no_level();
        if (!size) refuse_room(recipe, sizing, allowance, places);
    }

    Blueprint blueprint = sizing.at(*size);
    if (target) {
        const EffortRange range = sizing.range_at(*size);
        if (target->effort < range.least || target->effort > range.most) {
            refuse_level(recipe, sizing, target->effort > range.most, places);
        }
        target->balanced = *recipe.level >= kBalancedFromLevel && !sizes.sample(blueprint).is_one_sided();
        blueprint.target = target;
    }
    return blueprint;
}

}  // namespace mazebook

// Chooses a size for a recipe that gives none.
#pragma once

#include <optional>

#include "puzzle/ladder.h"
#include "puzzle/size_cache.h"

namespace mazebook {

// What a nominal slot offers, in the grid's units at the narrowest paths that are allowed.
struct Allowance {
    Extent room;
    double width_between_marks = 0;  // of a maze with arrows at its sides
    int cells = 0;                   // for a maze with no level
    bool few_cells = false;          // those are enough, even where its shape's details need more
    bool fill = false;               // with no level, as many cells as fit
    double path = 0;                 // the width of those paths, in points

    bool holds(Extent maze, bool side_marks) const {
        return maze.width <= (side_marks ? width_between_marks : room.width) && maze.height <= room.height;
    }
    auto operator<=>(const Allowance&) const = default;
};

// The questions that a size must answer, and the ladder of sizes that may answer them.
class Sizing {
public:
    Sizing(SizeCache& sizes, const Recipe& recipe, const Allowance& allowance, const Places& places);

    const Recipe& recipe() const { return recipe_; }
    Blueprint at(GridSize size) const { return sizes_.blueprint(recipe_, size, places_); }
    const Sample& sample_at(GridSize size) const { return sizes_.sample(at(size)); }
    EffortRange range_at(GridSize size) const { return sample_at(size).range(recipe_.route_labels()); }
    bool shows_shape(GridSize size) const;
    // Whether that many of its sample meet the recipe's `route`.
    bool has_routes(GridSize size, int passing) const;
    // The first of the recipe's kinds that the size cannot hold, or null.
    const Kind* misfit(GridSize size) const;

    // The smallest size that shows the shape and holds the kinds, on any paper.
    std::optional<GridSize> smallest() const;
    // These fit the allowance, and are none if not even the smallest does.
    std::optional<GridSize> for_target(const Target& target) const;
    std::optional<GridSize> for_no_level() const;

private:
    bool is_smooth_shape() const;
    bool has_doors(GridSize size) const;
    int lowest_rung(int top) const;
    int highest_rung() const;
    int comfortable_rung(int low, int high) const;
    // With no `lowest`, it gives none wherever that rung might matter.
    std::optional<GridSize> for_target(const Target& target, std::optional<int> lowest, int high) const;
    std::optional<GridSize> fitted(int rung, int low) const;
    GridSize filled(GridSize size) const;

    SizeCache& sizes_;
    const Recipe& recipe_;
    const Allowance& allowance_;
    const Places& places_;
    Ladder ladder_;
};

}  // namespace mazebook

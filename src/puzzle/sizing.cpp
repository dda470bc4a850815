#include "puzzle/sizing.h"

#include <limits>
#include "base/limits.h"
#include "grid/silhouette.h"
#include "puzzle/ends.h"
#include "puzzle/kind.h"

namespace mazebook {
namespace {

// Smaller mazes repeat, so a search for a level would find the same few again and again.
constexpr int kLeastSideForLevel = 5;
constexpr int kLeastRingsForLevel = 3;
// With this many in its sample, a search all but never fails to find one.
constexpr int kAmplePassing = 4;
// A path for pencil control is short and wide, unless the config asks for more.
constexpr int kTracingCells = 40;
constexpr double kCellsPerEffort = 0.9;

bool may_have_side_doors(const MazeOptions& options) {
    if (const auto* sides = std::get_if<SideEnds>(&options.ends))
        return sides->uses(Side::left) || sides->uses(Side::right);
    return ends_roam(options.ends) && !options.upright_doors;
}

GridSize least_size(const Recipe& recipe) {
    const GridKind kind = recipe.options.grid;
    const int side = !recipe.level ? 2 : grid_type(kind).rings ? kLeastRingsForLevel : kLeastSideForLevel;
    const auto* given = std::get_if<GivenEnds>(&recipe.options.ends);
    if (given == nullptr) return {side, side};
    return {std::max({side, given->start.column, given->finish.column}),
            std::max({side, given->start.row, given->finish.row})};
}

std::optional<Ladder> own_ladder(const Recipe& recipe) {
    return recipe.replacement ? recipe.replacement->ladder() : std::nullopt;
}

Ladder ladder_for(const Recipe& recipe, const Allowance& allowance) {
    if (const std::optional<Ladder> own = own_ladder(recipe)) return *own;
    const double width =
        may_have_side_doors(recipe.options) ? allowance.width_between_marks : allowance.room.width;
    double slot = std::max(width, 1e-3) / std::max(allowance.room.height, 1e-3);
    for (const Kind* kind : recipe.kinds()) slot = kind->aspect().value_or(slot);
    return {recipe.options.grid, recipe.shape ? recipe.shape->aspect() : slot, least_size(recipe)};
}

}  // namespace

Sizing::Sizing(SizeCache& sizes, const Recipe& recipe, const Allowance& allowance, const Places& places)
    : sizes_(sizes),
      recipe_(recipe),
      allowance_(allowance),
      places_(places),
      ladder_(ladder_for(recipe, allowance)) {}

bool Sizing::shows_shape(GridSize size) const {
    return !recipe_.shape ||
           recipe_.shape->cells_on(recipe_.options.grid, size) >= recipe_.shape->least_cells();
}

bool Sizing::has_routes(GridSize size, int passing) const {
    return !recipe_.options.asks_for_choices() || sample_at(size).passing(recipe_) >= passing;
}

const Kind* Sizing::misfit(GridSize size) const {
    for (const Kind* kind : recipe_.kinds()) {
        if (!kind->fits(*this, size)) return kind;
    }
    return nullptr;
}

bool Sizing::is_smooth_shape() const { return recipe_.shape && recipe_.shape->is_smooth(); }

bool Sizing::has_doors(GridSize size) const {
    return !is_smooth_shape() || sizes_.has_doors(recipe_, size, places_);
}

int Sizing::lowest_rung(int top) const {
    // A few large cells may leave no place for a door, where more would. Past this, the shape is to blame.
    constexpr int kMostDoorless = 10;
    const int shown = first_passing(0, top, [&](int rung) { return shows_shape(ladder_.size(rung)); });
    int least = shown;
    while (least < std::min(top, shown + kMostDoorless) && !has_doors(ladder_.size(least))) ++least;
    return first_passing(least > shown ? least : 0, top, [&](int rung) {
        const GridSize size = ladder_.size(rung);
        return shows_shape(size) && misfit(size) == nullptr;
    });
}

// Side marks are known only once a board is built, so fitted() sees to those.
int Sizing::highest_rung() const {
    const GridKind kind = recipe_.options.grid;
    const Copies copies = recipe_.copies();
    const auto too_large = [&](int rung) {
        const GridSize size = ladder_.size(rung);
        const Extent extent =
            recipe_.shape ? recipe_.shape->frame(kind, size).extent() : grid_type(kind).extent(size);
        const bool cut = grid_type(kind).follows_outline || is_smooth_shape();
        return !allowance_.holds(copies.extent(kind, extent), false) ||
               grid_type(kind).cell_count(size) * copies.count > limits::kMazeCells ||
               (cut && grid_type(kind).cell_count(size) > limits::kCutCells);
    };
    return first_passing(0, ladder_.top(), too_large) - 1;
}

std::optional<GridSize> Sizing::smallest() const {
    // No paper holds more than this at a width that a pencil can follow, and larger mazes are slow to try.
    constexpr int kMostRungs = 600;
    // A kind that rejects the mazes of every size up to this is at odds with their texture.
    constexpr int kMostAlteredRungs = 120;
    const int top = std::min(ladder_.top(), recipe_.is_altered() ? kMostAlteredRungs : kMostRungs);
    const int rung = lowest_rung(top);
    return rung <= top ? std::optional(ladder_.size(rung)) : std::nullopt;
}

std::optional<GridSize> Sizing::fitted(int rung, int low) const {
    for (; rung >= low; --rung) {
        const GridSize size = ladder_.size(rung);
        const Footprint footprint = at(size).footprint;
        if (allowance_.holds(footprint.bounds.extent(), footprint.side_marks) && misfit(size) == nullptr) {
            return size;
        }
    }
    return {};
}

std::optional<GridSize> Sizing::for_target(const Target& target) const {
    const int high = highest_rung();
    // Finding the lowest rung cuts the smallest size. A search that meets only sizes with doors never reaches
    // it, and gives the same without.
    if (is_smooth_shape() && recipe_.kinds().empty() && high >= 0) {
        if (const std::optional<GridSize> size = for_target(target, {}, high)) return size;
    }
    const int low = lowest_rung(high);
    return low > high ? std::nullopt : for_target(target, low, high);
}

std::optional<GridSize> Sizing::for_target(const Target& target, std::optional<int> lowest, int high) const {
    const int low = lowest.value_or(std::numeric_limits<int>::min() / 2);
    bool needs_lowest = false;
    const auto is_usable = [&](int rung) {
        if (lowest) return rung >= low && has_doors(ladder_.size(rung));
        needs_lowest =
            needs_lowest || rung < 0 || !shows_shape(ladder_.size(rung)) || !has_doors(ladder_.size(rung));
        return !needs_lowest;
    };
    const auto median = [&](int rung) { return is_usable(rung) ? range_at(ladder_.size(rung)).median : 0; };
    const auto is_enough = [&](int rung) { return median(rung) >= target.effort; };
    // A true outline is slow to cut, so its search begins where a cell is about a unit of effort.
    const auto has_cells = [&](int rung) {
        return recipe_.shape->cells_on(recipe_.options.grid, ladder_.size(rung)) >=
               kCellsPerEffort * target.effort;
    };
    int nearest = std::min(
        high, is_smooth_shape()
                  ? first_passing_near(std::min(high, first_passing(lowest.value_or(0), high, has_cells)),
                                       low, high, is_enough)
                  : first_passing(low, high, is_enough));
    if (nearest > low && median(nearest - 1) * median(nearest) > target.effort * target.effort) --nearest;
    const auto reaches = [&](int rung) {
        if (rung > high || !is_usable(rung) ||
            !sample_at(ladder_.size(rung)).has_landing(target, recipe_.route_labels())) {
            return false;
        }
        const EffortRange range = range_at(ladder_.size(rung));
        return range.least <= target.effort && target.effort <= range.most;
    };
    const auto settled = [&](int rung) {
        return needs_lowest ? std::nullopt : fitted(rung, lowest.value_or(rung));
    };
    // A small maze has few possible efforts, which may all miss where those of the next size do not.
    for (const int passing : {kAmplePassing, 1, 0}) {
        for (const int rung : {nearest, nearest + 1, nearest - 1, nearest + 2, nearest + 3}) {
            if (reaches(rung) && has_routes(ladder_.size(rung), passing)) return settled(rung);
        }
    }
    return settled(nearest);
}

int Sizing::comfortable_rung(int low, int high) const {
    const GridKind kind = recipe_.options.grid;
    const auto cells = [&](int rung) {
        const GridSize size = ladder_.size(rung);
        return recipe_.shape ? recipe_.shape->cells_on(kind, size)
                             : static_cast<double>(grid_type(kind).cell_count(size) * recipe_.copies().count);
    };
    const double wanted =
        recipe_.options.route == RouteRule::tracing
            ? kTracingCells
            : std::max(allowance_.cells,
                       recipe_.shape && !allowance_.few_cells ? recipe_.shape->comfortable_cells() : 0);
    int rung = first_passing(low, high, [&](int probe) { return cells(probe) >= wanted; });
    if (rung > low && !recipe_.shape && cells(rung - 1) * cells(rung) > wanted * wanted) --rung;
    return first_passing(std::min(rung, high), high, [&](int probe) {
        const GridSize size = ladder_.size(probe);
        return std::ranges::all_of(recipe_.kinds(),
                                   [&](const Kind* kind) { return kind->is_comfortable(*this, size); });
    });
}

// The ladder keeps one proportion, so there may be room for more columns or more rows.
GridSize Sizing::filled(GridSize size) const {
    if (recipe_.shape || own_ladder(recipe_) || grid_type(recipe_.options.grid).rings) return size;
    if (std::ranges::any_of(recipe_.kinds(), [](const Kind* kind) { return kind->aspect().has_value(); }))
        return size;
    const GridType& type = grid_type(recipe_.options.grid);
    const bool side_marks = at(size).footprint.side_marks;
    const auto fits = [&](GridSize other) {
        return type.cell_count(other) <= limits::kMazeCells &&
               allowance_.holds(type.extent(other), side_marks);
    };
    GridSize larger = size;
    while (fits({larger.columns + 1, larger.rows})) ++larger.columns;
    while (fits({larger.columns, larger.rows + 1})) ++larger.rows;
    return allowance_.holds(type.extent(larger), at(larger).footprint.side_marks) && misfit(larger) == nullptr
               ? larger
               : size;
}

std::optional<GridSize> Sizing::for_no_level() const {
    const int high = highest_rung();
    const int low = lowest_rung(high);
    if (low > high) return {};
    if (!allowance_.fill) {
        const int usual = std::min(high, comfortable_rung(low, high));
        for (const int rung : {usual, usual + 1, usual + 2, usual + 3}) {
            if (rung <= high && has_doors(ladder_.size(rung)) && has_routes(ladder_.size(rung), 1))
                return fitted(rung, low);
        }
        return fitted(usual, low);
    }
    const std::optional<GridSize> size = fitted(high, low);
    return size ? std::optional(filled(*size)) : size;
}

}  // namespace mazebook

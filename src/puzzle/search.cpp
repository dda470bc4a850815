#include "puzzle/search.h"

#include <cmath>

#include "base/fault.h"
#include "puzzle/puzzle.h"

namespace mazebook {
namespace {

// Where no maze can be expected to meet `route`, the best of this many is taken.
constexpr int kFewRoutes = 8;

// A quarter of a level. Where so few are within it that this many miss, the nearest of those is taken.
constexpr double kFairRatio = 1.1246;
constexpr int kMostUnfair = 60;

// What is wrong with a candidate, the worst thing first.
struct Flaws {
    double miss = 0;  // beyond the tolerance
    bool repeated = false;
    bool lopsided = false;
    int shortfall = 0;  // of its route
    double luck = 0;    // beyond what is fair
    bool is_only_unfair() const { return miss == 0 && !repeated && !lopsided && shortfall == 0; }
    auto operator<=>(const Flaws&) const = default;
};

}  // namespace

SearchResult find_puzzle(const Blueprint& blueprint, const Random& stream, const Digests& taken,
                         StopToken stop) {
    const std::shared_ptr<const Board> board = blueprint.lazy_board->board();
    const std::optional<Target>& target = blueprint.target;
    const int labels = blueprint.recipe.route_labels();
    const int variant = variant_of(blueprint.recipe, stream);
    std::optional<Flaws> fewest;
    SearchResult best;
    int routes_left = blueprint.route_in_reach ? kMostAttempts : kFewRoutes;
    int unfair_left = kMostUnfair;
    for (int attempt = 0; attempt < kMostAttempts && fewest != Flaws{} && routes_left > 0 && unfair_left > 0;
         ++attempt) {
        const Puzzle candidate = draw_candidate(blueprint, board, stream.derive(attempt), stop, variant);
        if (candidate.rejecter != nullptr || (labels > 0 && label_room(candidate) < labels)) continue;
        SearchResult found{attempt};
        Flaws flaws;
        if (candidate.ends && blueprint.recipe.is_graded()) found.effort = candidate.effort();
        if (target)
            flaws.miss = std::max(0.0, std::abs(*found.effort / target->effort - 1) - target->tolerance);
        if (fewest && flaws.miss > fewest->miss) continue;
        if (target && target->walk && flaws.miss == 0) {
            const double ratio = candidate.greedy_walk() / *target->walk;
            flaws.luck = std::max({0.0, ratio - kFairRatio, 1 / ratio - kFairRatio});
            if (fewest && fewest->is_only_unfair() && flaws.luck >= fewest->luck) {
                --unfair_left;
                continue;
            }
        }
        found.digest = candidate.digest();
        found.missed = flaws.miss > 0;
        flaws.repeated = taken.contains(found.digest);
        flaws.lopsided = target && target->balanced && !found.missed && !candidate.is_balanced(*found.effort);
        if (blueprint.recipe.options.asks_for_choices()) {
            if (flaws.is_only_unfair()) --routes_left;
            flaws.shortfall = blueprint.recipe.route_shortfall(candidate.choices(), *found.effort);
            found.dull = flaws.shortfall > 0;
        }
        if (flaws.luck > 0 && flaws.is_only_unfair()) --unfair_left;
        if (!fewest || flaws < *fewest) {
            fewest = flaws;
            best = found;
        }
    }
    // A blueprint's kinds fit one maze in ten or more, so this takes 5,000 strokes of bad luck in a row.
    if (!fewest) throw Failure("no maze had room for all that its section asks");
    return best;
}

}  // namespace mazebook

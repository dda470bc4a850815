#include "puzzle/sample.h"

#include <algorithm>
#include <map>

#include "maze/effort.h"
#include "puzzle/puzzle.h"

namespace mazebook {

namespace {

constexpr Random kSampleStream = Random().derive("sample");

}  // namespace

int Sample::candidates_for(int cells, int variants) {
    constexpr int kCellsToSample = 600'000;
    return std::max(12, std::min(kCellsToSample / cells, 200) / variants);
}

Sample::Sample(const Blueprint& blueprint, StopToken stop) : variants_(variant_count(blueprint.recipe)) {
    constexpr int kBalanceChecks = 40;
    constexpr int kRejectionsInARow = 40;
    const std::shared_ptr<const Board> board = blueprint.lazy_board->board();
    candidates_ = candidates_for(board->grid.cell_count(), variants_);
    const double hard = effort_of_level(kBalancedFromLevel - 0.5);
    std::map<const Kind*, int> rejections;
    for (int number = 0; number < candidates_ * variants_; ++number) {
        if (number == kRejectionsInARow && draws_.empty()) break;
        const int variant = number % variants_;
        const Puzzle puzzle = draw_candidate(blueprint, board, kSampleStream.derive(number), stop, variant);
        if (puzzle.rejecter != nullptr) {
            if (++rejections[puzzle.rejecter] > rejections[chief_rejecter_])
                chief_rejecter_ = puzzle.rejecter;
            continue;
        }
        const double effort = puzzle.effort();
        draws_.push_back({effort, label_room(puzzle), variant, number});
        if (blueprint.recipe.options.asks_for_choices()) draws_.back().choices = puzzle.choices();
        if (effort < hard || hard_ == kBalanceChecks) continue;
        ++hard_;
        if (puzzle.is_balanced(effort)) ++balanced_;
    }
    std::ranges::sort(draws_, {}, &Draw::effort);
}

double Sample::share_with_room(int labels) const {
    std::vector<int> roomy(variants_);
    for (const Draw& draw : draws_) roomy[draw.variant] += draw.label_room >= labels ? 1 : 0;
    return static_cast<double>(std::ranges::min(roomy)) / candidates_;
}

EffortRange Sample::range(int labels) const {
    std::vector<std::vector<double>> variants(variants_);
    std::vector<double> efforts;
    for (const Draw& draw : draws_) {
        if (draw.label_room < labels) continue;
        efforts.push_back(draw.effort);
        variants[draw.variant].push_back(draw.effort);
    }
    if (efforts.empty()) return labels > 0 ? range(0) : EffortRange{};
    const std::size_t tail = efforts.size() / 50;
    EffortRange reach{efforts[tail], efforts[efforts.size() / 2], efforts[efforts.size() - 1 - tail]};
    for (const std::vector<double>& own : variants) {
        if (own.empty()) continue;
        reach.least = std::clamp(own.front(), reach.least, reach.median);
        reach.most = std::clamp(own.back(), reach.median, reach.most);
    }
    return reach;
}

int Sample::passing(const Recipe& recipe) const {
    // Wider than a target, which too few of a sample would hit.
    constexpr double kNearness = 0.1;
    const double wanted = recipe.level ? effort_of_level(*recipe.level) : 0;
    const int labels = recipe.route_labels();
    return static_cast<int>(std::ranges::count_if(draws_, [&](const Draw& draw) {
        return draw.label_room >= labels &&
               (!recipe.level || std::abs(draw.effort / wanted - 1) <= kNearness) &&
               recipe.route_shortfall(draw.choices, draw.effort) == 0;
    }));
}

double Sample::usual_walk(const Blueprint& blueprint) const {
    constexpr std::size_t kNearest = 41;
    const Recipe& recipe = blueprint.recipe;
    const double wanted = effort_of_level(*recipe.level);
    // Those that a search would take come first, unless they are far from the level.
    std::vector<std::pair<double, int>> order;
    for (const Draw& draw : draws_) {
        const bool is_dull =
            recipe.options.asks_for_choices() && recipe.route_shortfall(draw.choices, draw.effort) > 0;
        order.emplace_back(std::abs(draw.effort / wanted - 1) + (is_dull ? 0.2 : 0), draw.number);
    }
    std::ranges::sort(order);
    order.resize(std::min({order.size(), kNearest, order.size() / 2 + 1}));
    const std::shared_ptr<const Board> board = blueprint.lazy_board->board();
    std::vector<double> walks;
    for (const auto& [apart, number] : order) {
        const Puzzle puzzle =
            draw_candidate(blueprint, board, kSampleStream.derive(number), {}, number % variants_);
        walks.push_back(puzzle.greedy_walk() * wanted / puzzle.effort());
    }
    std::ranges::sort(walks);
    return walks[walks.size() / 2];
}

bool Sample::has_landing(const Target& target, int labels) const {
    return std::ranges::any_of(draws_, [&](const Draw& draw) {
        return draw.label_room >= labels && std::abs(draw.effort / target.effort - 1) <= target.tolerance;
    });
}

}  // namespace mazebook

#include "puzzle/sample.h"

#include <algorithm>

#include "maze/effort.h"
#include "puzzle/puzzle.h"

namespace mazebook {

Sample::Sample(const Blueprint& blueprint, StopToken stop) {
    constexpr int kCellsToSample = 600'000;
    constexpr int kBalanceChecks = 40;
    const std::shared_ptr<const Board> board = blueprint.lazy_board->board();
    const int count = std::clamp(kCellsToSample / board->grid.cell_count(), 12, 200);
    const double hard = effort_of_level(kBalancedFromLevel - 0.5);
    const Random stream = Random().derive("sample");
    for (int number = 0; number < count; ++number) {
        const Puzzle puzzle = draw_candidate(blueprint, board, stream.derive(number), stop);
        const double effort = puzzle.effort();
        draws_.push_back({effort, label_room(puzzle)});
        if (effort < hard || hard_ == kBalanceChecks) continue;
        ++hard_;
        if (puzzle.is_balanced(effort)) ++balanced_;
    }
    std::ranges::sort(draws_, {}, &Draw::effort);
}

double Sample::share_with_room(int labels) const {
    const auto roomy =
        std::ranges::count_if(draws_, [&](const Draw& draw) { return draw.label_room >= labels; });
    return static_cast<double>(roomy) / static_cast<double>(draws_.size());
}

EffortRange Sample::range(int labels) const {
    std::vector<double> efforts;
    for (const Draw& draw : draws_) {
        if (draw.label_room >= labels) efforts.push_back(draw.effort);
    }
    if (efforts.empty()) return range(0);
    const std::size_t tail = efforts.size() / 50;
    return {efforts[tail], efforts[efforts.size() / 2], efforts[efforts.size() - 1 - tail]};
}

bool Sample::has_landing(const Target& target, int labels) const {
    return std::ranges::any_of(draws_, [&](const Draw& draw) {
        return draw.label_room >= labels && std::abs(draw.effort / target.effort - 1) <= target.tolerance;
    });
}

}  // namespace mazebook

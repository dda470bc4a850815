#include <fmt/format.h>

#include <algorithm>

#include "kinds/jump/jump.h"
#include "puzzle/puzzle.h"
#include "puzzle/refusals.h"
#include "puzzle/sizing.h"

namespace mazebook {

KindWording Jump::wording() const { return {"jump", fmt::format("a jumping maze of {} moves", moves_)}; }

bool Jump::fits(const Sizing& sizing, GridSize size) const {
    // With fewer than this in its trials, a book would wait long for each puzzle.
    constexpr int kTrials = 16;
    constexpr int kLeastFound = 2;
    if (std::min(size.columns, size.rows) < 4 || size.columns * size.rows < 20 ||
        std::max(size.columns, size.rows) > kLongestJumpSide || 2 * moves_ > size.columns * size.rows)
        return false;
    const Ends ends = *sizing.at(size).lazy_board->board()->fixed_ends;
    Random random;
    int found = 0;
    for (int trial = 0; trial < kTrials && found < kLeastFound; ++trial)
        found += search_jumps(size, ends, moves_, random) ? 1 : 0;
    return found == kLeastFound;
}

std::string Jump::too_small(std::string_view size) const {
    return fmt::format("size {} does not suit {}", size, wording().subject);
}

std::vector<Remedy> Jump::remedies(std::optional<GridSize> size) const {
    std::vector<Remedy> remedies;
    for (const int side : {5, 6, 7, 8, 10, kLongestJumpSide}) {
        if (side * side >= 3 * moves_ && size != GridSize{side, side})
            remedies.push_back(use_size(GridKind::square, {side, side}));
    }
    remedies.push_back(use_in_section("jump", "true", "With jump: true, the moves suit the size"));
    return remedies;
}

bool Jump::alter(Puzzle& puzzle, int /*variant*/, Random& random) const {
    puzzle.ends = puzzle.board->fixed_ends;
    std::optional<JumpGrid> found = search_jumps(puzzle.maze.grid().size(), *puzzle.ends, moves_, random);
    if (!found) return false;
    puzzle.route = std::move(found->route);
    for (const Cell box : puzzle.route)
        puzzle.labels.push_back({box, numerals_.whole(found->numbers[box]), true});
    for (Cell box = 0; box < std::ssize(found->numbers); ++box) {
        if (std::ranges::count(puzzle.route, box) == 0)
            puzzle.labels.push_back({box, numerals_.whole(found->numbers[box])});
    }
    return true;
}

// Nobody lands on the start, so it has no letter.
void Jump::finish(Puzzle& puzzle, const Random& stream) const {
    add_code(puzzle, code_, stream.derive("code"), 1);
}

}  // namespace mazebook

// A grid of numbers, each of which says how many boxes to jump, across or up or down.
#pragma once

#include <memory>

#include "keys/kind_row.h"
#include "kinds/shared/code.h"
#include "paint/kind_painter.h"
#include "puzzle/kind.h"

namespace mazebook {

constexpr GridSize kUsualJumpSize{6, 6};
constexpr int kFewestJumps = 5;
constexpr int kMostJumps = 40;
constexpr int kLongestJumpSide = 12;

// The number in each box, of which the finish's is 0, and the one shortest route.
struct JumpGrid {
    std::vector<int> numbers;
    std::vector<Cell> route;
};

// By local search, after Neller and Fisher. None if this search found no good one with that many moves.
std::optional<JumpGrid> search_jumps(GridSize size, const Ends& ends, int moves, Random& random);

class Jump final : public Kind {
public:
    Jump(int moves, CodeRule code, Numerals numerals)
        : moves_(moves), code_(std::move(code)), numerals_(std::move(numerals)) {}

    int moves() const { return moves_; }
    int code_length() const { return code_.length; }

    KindWording wording() const override;
    bool fits(const Sizing& sizing, GridSize size) const override;
    std::string too_small(std::string_view size) const override;
    std::vector<Remedy> remedies(std::optional<GridSize> size) const override;
    std::optional<GridSize> usual_size() const override { return kUsualJumpSize; }
    bool is_graded() const override { return false; }
    bool alters() const override { return true; }
    bool alter(Puzzle& puzzle, int variant, Random& random) const override;
    void finish(Puzzle& puzzle, const Random& stream) const override;

private:
    int moves_;
    CodeRule code_;
    Numerals numerals_;
};

std::shared_ptr<const KindPainter> jump_painter(const Jump& jump, const Style& style);

KindRow jump_row();

}  // namespace mazebook

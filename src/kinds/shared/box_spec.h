// What the puzzles that have boxes, and no walls, share.
#pragma once

#include "kinds/shared/boxes.h"
#include "plan/kind_spec.h"
#include "puzzle/recipe.h"

namespace mazebook {

class BoxSpec : public KindSpec {
public:
    void check(const SectionSpec& section, Faults& faults) const override;
    std::optional<double> slot_aspect(const SectionSpec& section, std::optional<double> plain) const override;

protected:
    BoxSpec(std::string_view key, GridSize usual_size, int longest_side = kMostBoxesInLine)
        : key_(key), usual_size_(usual_size), longest_side_(longest_side) {}

private:
    std::string_view key_;
    GridSize usual_size_;
    int longest_side_;
};

KindType box_puzzle_type(std::string_view key);

}  // namespace mazebook

#include "maze/carved.h"
#include "maze/carving.h"
#include "support/catch.h"

namespace mazebook {

TEST_CASE("cells of eight sides are carved through every side, and none is taken for a crossing") {
    const Grid grid = grid_type(GridKind::octagon).build({16, 16});
    for (const Algorithm& algorithm : algorithms()) {
        if (algorithm.needs_rows) continue;
        INFO(algorithm.name);
        const Maze maze = carved(grid, algorithm.name, {}, 1);
        CHECK(passage_count(maze) == grid.cell_count() - 1);
        SideSet used = 0;
        for (Cell cell = 0; cell < grid.cell_count(); ++cell) used |= maze.passages(cell);
        CHECK(used == 0xff);
        CHECK(grid.cells_where([&](Cell cell) { return maze.passages(cell) == 0 || maze.is_crossing(cell); })
                  .empty());
    }
}

TEST_CASE("each side of any set is drawn as often as the others") {
    constexpr int kDraws = 840;  // which every number up to eight divides
    for (unsigned sides = 1; sides < 1U << kMostSides; ++sides) {
        std::array<int, kMostSides> counts{};
        for (int draw = 0; draw < kDraws; ++draw)
            ++counts.at(drawn_side(static_cast<SideSet>(sides),
                                   static_cast<std::uint32_t>((draw + 0.5) / kDraws * 0x1p32)));
        for (int side = 0; side < kMostSides; ++side)
            CHECK(counts.at(side) == ((sides & side_bit(side)) != 0 ? kDraws / std::popcount(sides) : 0));
    }
}

}  // namespace mazebook

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/disjoint_sets.h"
#include "kinds/floors/floors.h"
#include "kinds/shared/obstacle.h"
#include "maze/carving.h"
#include "puzzle/puzzle.h"
#include "puzzle/sizing.h"

namespace mazebook {
namespace {

// To go up, down and up again takes three.
int stairs_between_floors(int floors, int cells_on_floor) {
    constexpr int kCellsForOneMore = 110;
    return std::min({3 + cells_on_floor / kCellsForOneMore, 6, kMostStairs / (floors - 1)});
}

// None touches another, or stands in the start's or the finish's place.
bool add_stairs(Maze& maze, const Grid& floor, const Ends& ends, int floors, Random& random) {
    const int cells = floor.cell_count();
    const auto has_stair = [&](Cell cell) { return maze.stair_from(cell) != kNoCell; };
    const auto is_clear = [&](Cell cell) {
        return !has_stair(cell) && sides_toward(maze.grid(), cell, has_stair) == 0 &&
               cell % cells != ends.start.cell && cell % cells != ends.finish.cell % cells;
    };
    std::vector<Cell> places(cells);
    std::iota(places.begin(), places.end(), 0);
    for (int lower = 0; lower + 1 < floors; ++lower) {
        random.shuffle(places);
        int wanted = stairs_between_floors(floors, cells);
        for (auto place = places.begin(); place != places.end() && wanted > 0; ++place) {
            const Cell foot = lower * cells + *place;
            if (!is_clear(foot) || !is_clear(foot + cells)) continue;
            maze.add_stair(foot, foot + cells);
            --wanted;
        }
        if (wanted > 0) return false;
    }
    return true;
}

// So that nobody need wonder whether a stair may be walked past. False if that cuts a floor in two.
bool put_stairs_in_dead_ends(Maze& maze, int floors, Random& random) {
    const Grid& grid = maze.grid();
    const auto has_stair = [&](Cell cell) { return maze.stair_from(cell) != kNoCell; };
    for (const Cell cell : grid.cells_where(has_stair)) {
        const auto kept = side_bit(random_side(maze.passages(cell), random));
        for (auto sides = static_cast<SideSet>(maze.passages(cell) & ~kept); sides != 0;
             sides = without_first(sides))
            maze.close({cell, first_side(sides)});
    }
    DisjointSets parts(grid.cell_count());
    int count = grid.cell_count();
    std::vector<Edge> walls;
    for (const Edge edge : grid.inner_edges()) {
        const Cell other = grid.neighbour(edge.cell, edge.side);
        if (maze.is_open(edge)) {
            count -= parts.join(edge.cell, other) ? 1 : 0;
        } else if (!has_stair(edge.cell) && !has_stair(other)) {
            walls.push_back(edge);
        }
    }
    random.shuffle(walls);
    for (auto wall = walls.begin(); wall != walls.end() && count > floors; ++wall) {
        if (!parts.join(wall->cell, grid.neighbour(wall->cell, wall->side))) continue;
        maze.open(*wall);
        --count;
    }
    return count == floors;
}

}  // namespace

std::vector<Cell> stair_feet(const Maze& maze) {
    return maze.grid().cells_where([&](Cell cell) { return maze.stair_from(cell) > cell; });
}

KindWording Floors::wording() const {
    const std::string floors = fmt::format("{} floors", plan_.copies.count);
    return {"floors", "a maze of " + floors, "", floors};
}

bool Floors::fits(const Sizing& sizing, GridSize size) const {
    return sizing.sample_at(size).share_with_room(0) >= 0.2;
}

std::string Floors::too_small(std::string_view size) const {
    return fmt::format("floors of size {} have no room for their stairs", size);
}

std::vector<Remedy> Floors::remedies(std::optional<GridSize> /*size*/) const {
    return smaller_counts("floors", plan_.copies.count, 2);
}

bool Floors::alter(Puzzle& puzzle, int /*variant*/, Random& random) const {
    const int floors = plan_.copies.count;
    // Small floors have few places where stairs will do.
    constexpr int kTries = 6;
    for (int tried = 0; tried < kTries; ++tried) {
        Maze maze = puzzle.maze;
        if (!add_stairs(maze, *puzzle.board->one_copy, *puzzle.ends, floors, random) ||
            !put_stairs_in_dead_ends(maze, floors, random) ||
            !divide_floors(maze, *puzzle.ends, floors, random))
            continue;
        puzzle.maze = std::move(maze);
        puzzle.solve();
        return true;
    }
    return false;
}

std::vector<std::vector<Exported>> Floors::exported(const Puzzle& puzzle) const {
    std::vector<std::vector<Exported>> stairs;
    for (const Cell foot : stair_feet(puzzle.maze)) stairs.push_back({{"", Edge{foot, kNoSide}}});
    return stairs;
}

}  // namespace mazebook

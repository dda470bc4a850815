// Walls are chained into long lines, which are several times quicker to write than a stroke for each.
#include "paint/walls.h"

#include <array>

#include "paint/cut_walls.h"
#include "paint/sketch.h"

namespace mazebook {
namespace {

class WallChains {
public:
    explicit WallChains(const View& view) : grid_(view.grid()), corners_(grid_.corner_count()) {
        const Maze& maze = view.puzzle.maze;
        for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
            for (int side = 0; side < grid_.side_count(cell); ++side) {
                const Cell other = grid_.neighbour(cell, side);
                if (other > cell ||
                    (other == kNoCell ? view.is_gap({cell, side}) : maze.is_open({cell, side}))) {
                    continue;
                }
                const auto [from, to] = grid_.corners_of({cell, side});
                const bool arc = grid_.is_arc({cell, side});
                corners_[from].add({to, arc});
                corners_[to].add({from, arc});
            }
        }
    }

    // A line that starts where an odd number of walls meet ends at another such corner, so few are needed.
    Path trace() {
        for (int corner = 0; corner < grid_.corner_count(); ++corner) {
            if (corners_[corner].count % 2 == 1) follow(corner);
        }
        for (int corner = 0; corner < grid_.corner_count(); ++corner) {
            while (corners_[corner].count > 0) follow(corner);
        }
        return std::move(path_);
    }

private:
    struct Wall {
        int to;
        bool arc;
    };
    struct Corner {
        std::array<Wall, kMostWallsAtCorner> walls;
        int count;

        void add(Wall wall) { walls[count++] = wall; }
        void remove(int to) {
            for (int at = 0; at < count; ++at) {
                if (walls[at].to == to) walls[at] = walls[--count];
            }
        }
    };

    // Whether the line or arc from `first` to `here` goes on as the same one. A curve holds a sixth of a
    // circle.
    bool continues(int first, int here, bool arc, Wall next) const {
        if (arc != next.arc) return false;
        const Point from = grid_.corner(first);
        const Point to = grid_.corner(next.to);
        if (arc) {
            const Point origin = grid_.origin_of_corner(first);
            return dot(from - origin, to - origin) > 0.49 * dot(from - origin, from - origin);
        }
        return std::abs(cross(grid_.corner(here) - from, to - from)) < 1e-6;
    }

    void follow(int corner) {
        path_.move_to(grid_.corner(corner));
        while (corners_[corner].count > 0) {
            const int first = corner;
            const bool arc = corners_[corner].walls[0].arc;
            for (int at = 0; at < corners_[corner].count; ++at) {
                const Wall wall = corners_[corner].walls[at];
                if (corner != first && !continues(first, corner, arc, wall)) continue;
                corners_[corner].remove(wall.to);
                corners_[wall.to].remove(corner);
                corner = wall.to;
                at = -1;
            }
            if (arc) {
                path_.arc_to(grid_.origin_of_corner(corner), grid_.corner(corner));
            } else {
                path_.line_to(grid_.corner(corner));
            }
        }
    }

    const Grid& grid_;
    std::vector<Corner> corners_;
    Path path_;
};

}  // namespace

Figure wall_figure(const View& view, Colour colour) {
    if (view.grid().cutout() != nullptr) return cut_wall_figure(view, colour);
    Sketch sketch(view, 1);
    sketch.stroke(WallChains(view).trace(), view.gauge.wall, colour);
    return sketch.finish();
}

}  // namespace mazebook

// Chooses where to wall off each floor's corridors. It tries many ways on an outline of the maze, which has
// only the corridors that lie between stairs and ends.
#include <algorithm>

#include "base/disjoint_sets.h"
#include "kinds/floors/floors.h"
#include "maze/solve.h"

namespace mazebook {
namespace {

// Between two junctions, with no fork that leads to any other.
struct Corridor {
    int from = 0;
    int to = 0;
    std::vector<Edge> steps;  // none for a stair
};

class Skeleton {
public:
    Skeleton(const Maze& maze, const Ends& ends, int floors) : numbers_(maze.grid().cell_count(), -1) {
        const int cells = maze.grid().cell_count() / floors;
        std::vector<Cell> roots;
        for (int floor = 0; floor < floors; ++floor) {
            roots.push_back(floor * cells + ends.start.cell);
            corners_.emplace_back(junction_at(roots.back()),
                                  junction_at(floor * cells + ends.finish.cell % cells));
        }
        std::vector<Cell> landings;
        for (const Cell foot : stair_feet(maze)) {
            corridors_.push_back({junction_at(foot), junction_at(maze.stair_from(foot))});
            landings.insert(landings.end(), {foot, maze.stair_from(foot)});
        }
        add_corridors(search_from(maze, roots, landings));
    }

    const std::vector<Corridor>& corridors() const { return corridors_; }

    // By Kruskal's method, in a random order. Empty if it leaves the maze in pieces, or a stair in a
    // cupboard.
    std::vector<bool> choose_open(Random& random) const {
        constexpr int kShortestDivided = 3;
        std::vector<std::pair<int, int>> order;
        for (int at = 0; at < std::ssize(corridors_); ++at) {
            const auto steps = static_cast<int>(corridors_[at].steps.size());
            order.emplace_back(steps < kShortestDivided ? steps : kShortestDivided + random.below(1 << 20),
                               at);
        }
        std::ranges::sort(order);
        DisjointSets whole(junctions_);
        DisjointSets level(junctions_);
        std::vector<bool> open(corridors_.size());
        for (const auto& [rank, at] : order) {
            const auto& [from, to, steps] = corridors_[at];
            const std::pair joined{level.find(from), level.find(to)};
            const bool crosses_floor =
                !steps.empty() && std::ranges::any_of(corners_, [&](std::pair<int, int> corner) {
                    const std::pair own{level.find(corner.first), level.find(corner.second)};
                    return own == joined || own == std::pair{joined.second, joined.first};
                });
            open[at] = !crosses_floor && whole.join(from, to);
            if (open[at] && !steps.empty()) level.join(from, to);
            if (!open[at] && rank < kShortestDivided) return {};
        }
        return whole.size_of(0) == junctions_ ? open : std::vector<bool>();
    }

    int stairs_on_route(const std::vector<bool>& open) const {
        std::vector<int> stairs(junctions_, -1);
        stairs[corners_.front().first] = 0;
        while (stairs[corners_.back().second] < 0) {
            for (std::size_t at = 0; at < corridors_.size(); ++at) {
                const auto& [from, to, steps] = corridors_[at];
                if (open[at] && (stairs[from] < 0) != (stairs[to] < 0))
                    stairs[stairs[from] < 0 ? from : to] =
                        std::max(stairs[from], stairs[to]) + (steps.empty() ? 1 : 0);
            }
        }
        return stairs[corners_.back().second];
    }

private:
    int junction_at(Cell cell) {
        if (numbers_[cell] < 0) numbers_[cell] = junctions_++;
        return numbers_[cell];
    }

    // The tree has a root on each floor, and takes no stair.
    void add_corridors(const SearchTree& tree) {
        std::vector<int> branches(numbers_.size());  // that lead on to a junction
        for (auto cell = tree.order.rbegin(); cell != tree.order.rend(); ++cell) {
            if (branches[*cell] > 1) junction_at(*cell);
            if (tree.depths[*cell] > 0 && (branches[*cell] > 0 || numbers_[*cell] >= 0))
                ++branches[tree.entries[*cell].cell];
        }
        for (const Cell cell : tree.order) {
            if (numbers_[cell] < 0 || tree.depths[cell] == 0) continue;
            std::vector<Edge> steps{tree.entries[cell]};
            while (numbers_[steps.back().cell] < 0) steps.push_back(tree.entries[steps.back().cell]);
            corridors_.push_back({numbers_[cell], numbers_[steps.back().cell], std::move(steps)});
        }
    }

    std::vector<int> numbers_;  // of the junction at each cell, or -1
    int junctions_ = 0;
    std::vector<std::pair<int, int>>
        corners_;  // on each floor, the junctions at the start's place and the finish's
    std::vector<Corridor> corridors_;
};

}  // namespace

bool divide_floors(Maze& maze, const Ends& ends, int floors, Random& random) {
    constexpr int kTries = 30;
    const Skeleton skeleton(maze, ends, floors);
    // Each stair down takes one more up.
    const int least = floors + 1;
    const int ample = least + (floors > 3 ? 2 : 0);
    std::vector<bool> best;
    int most = 0;
    for (int tried = 0; tried < kTries && most < ample; ++tried) {
        std::vector<bool> open = skeleton.choose_open(random);
        const int stairs = open.empty() ? 0 : skeleton.stairs_on_route(open);
        if (stairs <= most) continue;
        most = stairs;
        best = std::move(open);
    }
    if (most < least) return false;
    for (std::size_t at = 0; at < best.size(); ++at) {
        const std::vector<Edge>& steps = skeleton.corridors()[at].steps;
        // Near the middle, so that neither half is seen at once to lead nowhere.
        const auto third = static_cast<int>(steps.size() / 3);
        if (!best[at]) maze.close(steps[third + random.below(static_cast<int>(steps.size()) - 2 * third)]);
    }
    return true;
}

}  // namespace mazebook

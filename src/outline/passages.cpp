#include "outline/passages.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>

#include "outline/mosaic.h"

namespace mazebook {
namespace {

struct Crossing {
    Point middle;
    double clearance = 0;
};

// A mosaic's walls as they stand, with those that can open and the patches that they join.
class Passages {
public:
    Passages(Mosaic& mosaic, double spacing)
        : spacing_(spacing),
          patches_(mosaic.patches()),
          walls_(mosaic.walls()),
          walls_of_(patches_.size()),
          opens_(walls_.size()),
          reached_(static_cast<int>(patches_.size())) {
        for (std::vector<int>& own : walls_of_) own.reserve(kMostCutSides);
        for (int wall = 0; wall < std::ssize(walls_); ++wall) {
            for (const int patch : {walls_[wall].first, walls_[wall].second})
                walls_of_[patch].push_back(wall);
        }
        for (int wall = 0; wall < std::ssize(walls_); ++wall) crossings_.push_back(best_crossing(wall));
        choose_openings();
    }

    // For each group of patches that the main one does not reach, the widest wall that shuts it off.
    std::vector<Mosaic::Wall> barriers(Mosaic& mosaic) {
        std::vector<Mosaic::Wall> found;
        DisjointSets groups = reached_;
        for (const int wall : widest_first_) {
            const auto& [line, first, second] = walls_[wall];
            if (mosaic.may_join(first, second) && groups.join(first, second)) found.push_back(walls_[wall]);
        }
        return found;
    }

    Cutout cutout() {
        Cutout result;
        std::vector<int> numbers(patches_.size(), -1);
        const int main = main_group();
        for (int patch = 0; patch < std::ssize(patches_); ++patch) {
            const Mosaic::Patch& own = patches_[patch];
            if (reached_.find(patch) == main && own.room >= kLeastClearance) {
                numbers[patch] = static_cast<int>(result.cells.size());
                result.cells.push_back({own.centre, own.room, own.rings});
            } else {
                result.picture.tinted.insert(result.picture.tinted.end(), own.rings.begin(), own.rings.end());
            }
        }
        for (std::size_t wall = 0; wall < walls_.size(); ++wall) {
            const int first = numbers[walls_[wall].first];
            const int second = numbers[walls_[wall].second];
            if (first < 0 && second < 0) continue;
            if (opens_[wall]) {
                add_sides(result.cells, first, second, walls_[wall].line, crossings_[wall].middle);
            } else {
                result.fixed_walls.push_back({walls_[wall].line, first, second});
            }
        }
        return result;
    }

private:
    static void add_sides(std::vector<CutCell>& cells, int first, int second, const Polyline& line,
                          Point middle) {
        const Point outward =
            unit(line.size() == 2 ? turned(line[0] - line[1]) : cells[second].centre - cells[first].centre);
        const auto own = static_cast<int>(cells[first].sides.size());
        cells[first].sides.push_back(
            {line, middle, outward, second, static_cast<int>(cells[second].sides.size())});
        cells[second].sides.push_back({{line.rbegin(), line.rend()}, middle, outward * -1, first, own});
    }

    // What a path through the wall must keep clear of in one of its patches, even if all other walls are
    // closed.
    std::vector<Segment> obstacles(int wall, int patch) const {
        std::vector<Segment> found;
        found.reserve(patches_[patch].outline.size() + 2 * walls_of_[patch].size());
        found.assign(patches_[patch].outline.begin(), patches_[patch].outline.end());
        for (const int other : walls_of_[patch]) {
            if (other != wall) add_segments(found, walls_[other].line);
        }
        return found;
    }

    Crossing best_crossing(int wall) const {
        const auto& [line, first, second] = walls_[wall];
        Crossing best{line[0], 0};
        if (length_of(line) < 2 * kLeastClearance) return {line[0], length_of(line) / 100};
        const std::vector<Segment> before = obstacles(wall, first);
        const std::vector<Segment> beyond = obstacles(wall, second);
        const Point from = patches_[first].centre;
        const Point to = patches_[second].centre;
        const double most = std::min({0.5, patches_[first].room, patches_[second].room});
        double best_score = -1e9;
        const auto consider = [&](Point middle) {
            const double detour = 0.1 * (distance(from, middle) + distance(middle, to));
            // Each side can only lessen the clearance.
            const auto may_win = [&](double room) { return room - detour > best_score - 1e-9; };
            if (!may_win(most)) return;
            const double clear_before = clearance(before, {from, middle}, most);
            if (!may_win(clear_before)) return;
            const double clear = clearance(beyond, {middle, to}, clear_before);
            const double score = clear - detour;
            if (score <= best_score) return;
            best_score = score;
            best = {middle, clear};
        };
        // Straight from centre to centre is best, where there is room.
        if (line.size() == 2) consider(Segment{line[0], line[1]}.nearest(between(from, to)));
        if (best.clearance >= most - 0.02) return best;
        const Polyline places =
            divided(part_of(line, kLeastClearance, length_of(line) - kLeastClearance + 1e-9), 6);
        for (const Point place : places) consider(place);
        return best;
    }

    std::array<Segment, 2> legs_of(int wall) const {
        const Point middle = crossings_[wall].middle;
        return {
            {{patches_[walls_[wall].first].centre, middle}, {patches_[walls_[wall].second].centre, middle}}};
    }

    // Whether a passage here would come too near another cell, or a passage that is already chosen.
    bool is_crowded(int wall) const {
        if (spacing_ == 0) return false;
        const auto is_own = [&](int patch) {
            return patch == walls_[wall].first || patch == walls_[wall].second;
        };
        std::vector<Segment> others;
        for (const int own : {walls_[wall].first, walls_[wall].second}) {
            for (const int between : walls_of_[own]) {
                const int patch = walls_[between].first + walls_[between].second - own;
                if (is_own(patch) || patches_[patch].room < kLeastClearance) continue;
                others.push_back({patches_[patch].centre, patches_[patch].centre});
                for (const int other : walls_of_[patch]) {
                    if (opens_[other] && !is_own(walls_[other].first) && !is_own(walls_[other].second))
                        std::ranges::copy(legs_of(other), std::back_inserter(others));
                }
            }
        }
        return std::ranges::any_of(legs_of(wall), [&](const Segment& leg) {
            return clearance(others, leg, 2 * spacing_) < spacing_;
        });
    }

    // One wall for each pair of patches, and no more for a patch than a cell has sides.
    void choose_openings() {
        widest_first_.resize(walls_.size());
        std::iota(widest_first_.begin(), widest_first_.end(), 0);
        std::ranges::stable_sort(widest_first_, std::ranges::greater(),
                                 [&](int wall) { return crossings_[wall].clearance; });
        std::vector<std::vector<int>> neighbours(patches_.size());
        for (const int wall : widest_first_) {
            if (crossings_[wall].clearance < kLeastClearance) break;
            std::vector<int>& first = neighbours[walls_[wall].first];
            std::vector<int>& second = neighbours[walls_[wall].second];
            if (std::max(first.size(), second.size()) == kMostCutSides ||
                std::ranges::count(first, walls_[wall].second) > 0 || is_crowded(wall))
                continue;
            first.push_back(walls_[wall].second);
            second.push_back(walls_[wall].first);
            reached_.join(walls_[wall].first, walls_[wall].second);
            opens_[wall] = true;
        }
    }

    int main_group() {
        int main = 0;
        for (int patch = 0; patch < std::ssize(patches_); ++patch) {
            if (reached_.size_of(patch) > reached_.size_of(main)) main = patch;
        }
        return patches_.empty() ? 0 : reached_.find(main);
    }

    double spacing_;
    const std::vector<Mosaic::Patch>& patches_;
    std::vector<Mosaic::Wall> walls_;
    std::vector<std::vector<int>> walls_of_;
    std::vector<Crossing> crossings_;
    std::vector<int> widest_first_;
    std::vector<bool> opens_;
    DisjointSets reached_;
};

}  // namespace

// Where a wall shuts some cells off from the rest, the two cells beside it become one.
Cutout cells_of(const Tiling& tiling, const Region& region, const Joining& joining) {
    constexpr int kMostRepairs = 4;
    Mosaic mosaic(tiling, region, joining);
    for (int repairs = 0;; ++repairs) {
        mosaic.join_crowded_patches();
        Passages passages(mosaic, joining.spacing);
        const std::vector<Mosaic::Wall> barriers = passages.barriers(mosaic);
        if (barriers.empty() || repairs == kMostRepairs) return passages.cutout();
        for (const Mosaic::Wall& barrier : barriers) {
            if (mosaic.may_join(barrier.first, barrier.second)) mosaic.join(barrier.first, barrier.second);
        }
    }
}

}  // namespace mazebook

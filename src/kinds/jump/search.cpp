#include <algorithm>
#include <array>

#include "base/exact.h"
#include "base/random.h"
#include "kinds/jump/jump.h"

namespace mazebook {
namespace {

constexpr int kMostJumpBoxes = kLongestJumpSide * kLongestJumpSide;
template <class T>
using ByBox = std::array<T, kMostJumpBoxes>;

// How far a grid is from a good one.
struct JumpFlaws {
    int serious = 0;  // any of these rejects it
    int slight = 0;
    int weight() const { return 4 * serious + slight; }
};

class JumpSearch {
public:
    JumpSearch(GridSize size, const Ends& ends, int moves)
        : size_(size),
          boxes_(size.columns * size.rows),
          start_(ends.start.cell),
          finish_(ends.finish.cell),
          moves_(moves) {}

    std::optional<JumpGrid> run(Random& random) {
        for (Cell box = 0; box < boxes_; ++box)
            set(box, box == finish_ ? 0 : 1 + random.below(longest_from(box)));
        JumpFlaws flaws = judged();
        const int changes = 40 * boxes_ + 120 * moves_;
        // Once it will do, a little longer makes it better.
        for (int change = 0, polish = 4 * boxes_; change < changes && polish > 0 && flaws.weight() > 0;
             ++change) {
            if (flaws.serious == 0) --polish;
            const Cell box = random.below(boxes_);
            const int before = numbers_[box];
            const int number = 1 + random.below(longest_from(box));
            if (box == finish_ || number == before) continue;
            set(box, number);
            const JumpFlaws now = judged();
            const int loss = now.weight() - flaws.weight();
            const bool is_taken = flaws.serious == 0
                                      ? now.serious == 0 && loss <= 0
                                      : loss <= 0 || (loss < 15 && random.chance(exponential(-0.6 * loss)));
            if (is_taken) {
                flaws = now;
            } else {
                set(box, before);
            }
        }
        if (judged().serious > 0) return {};
        std::vector<Cell> route(moves_ + 1);
        for (Cell box = finish_; box != kNoCell; box = parents_[box]) route[depths_[box]] = box;
        return JumpGrid{{numbers_.begin(), numbers_.begin() + boxes_}, std::move(route)};
    }

private:
    struct Landings {
        std::array<Cell, 4> boxes{};
        int count = 0;
        auto begin() const { return boxes.begin(); }
        auto end() const { return boxes.begin() + count; }
    };

    int longest_from(Cell box) const {
        const int column = box % size_.columns;
        const int row = box / size_.columns;
        return std::max({column, row, size_.columns - 1 - column, size_.rows - 1 - row});
    }

    void set(Cell box, int number) {
        numbers_[box] = number;
        Landings& landings = landings_[box] = {};
        const auto add = [&](bool is_inside, int step) {
            if (is_inside && number > 0) landings.boxes[landings.count++] = box + number * step;
        };
        add(box / size_.columns >= number, -size_.columns);
        add(box % size_.columns + number < size_.columns, 1);
        add(box / size_.columns + number < size_.rows, size_.columns);
        add(box % size_.columns >= number, -1);
    }

    // Breadth first. Returns how many boxes it reached, which are the first of `order_`.
    int explore() {
        std::fill_n(depths_.begin(), boxes_, -1);
        std::fill_n(arrivals_.begin(), boxes_, 0);
        order_[0] = start_;
        depths_[start_] = 0;
        parents_[start_] = kNoCell;
        int reached = 1;
        for (int at = 0; at < reached; ++at) {
            const Cell box = order_[at];
            for (const Cell next : landings_[box]) {
                ++arrivals_[next];
                if (depths_[next] < 0) {
                    depths_[next] = depths_[box] + 1;
                    parents_[next] = box;
                    is_tied_[next] = false;
                    order_[reached++] = next;
                } else if (depths_[next] == depths_[box] + 1) {
                    is_tied_[next] = true;
                }
            }
        }
        return reached;
    }

    // Those that were reached, and from which the finish cannot be.
    int traps_among(int reached) const {
        ByBox<bool> leads_out{};
        leads_out[finish_] = true;
        int traps = reached - 1;
        for (int before = reached; traps > 0 && traps < before;) {
            before = traps;
            for (int at = reached - 1; at >= 0; --at) {
                const Cell box = order_[at];
                if (leads_out[box] ||
                    std::ranges::none_of(landings_[box], [&](Cell next) { return leads_out[next]; }))
                    continue;
                leads_out[box] = true;
                --traps;
            }
        }
        return traps;
    }

    // A box may stand beside one of its own number, or jump to one, but no more.
    void judge_clusters(JumpFlaws& flaws) const {
        ByBox<int> alike{};
        for (Cell box = 0; box < boxes_; ++box) {
            const auto meet = [&](bool is_inside, Cell other) {
                if (!is_inside || numbers_[other] != numbers_[box]) return;
                ++flaws.slight;
                for (const Cell one : {box, other}) flaws.serious += ++alike[one] > 1 ? 1 : 0;
            };
            meet((box + 1) % size_.columns != 0, box + 1);
            meet(box + size_.columns < boxes_, box + size_.columns);
            for (const Cell next : landings_[box]) meet(next > box && numbers_[box] > 1, next);
        }
    }

    JumpFlaws judged() {
        const int reached = explore();
        JumpFlaws flaws{.serious = std::max(0, 3 * boxes_ / 4 - reached), .slight = boxes_ - reached};
        judge_clusters(flaws);
        if (depths_[finish_] < 0) return {flaws.serious + boxes_ + moves_, flaws.slight};
        // A choice is another jump than the route's, which does not just go back.
        int forward = 0;
        int backward = 0;
        for (Cell box = finish_, after = kNoCell; box != start_; after = std::exchange(box, parents_[box])) {
            const Cell from = parents_[box];
            forward +=
                landings_[from].count - std::ranges::count(landings_[from], parents_[from]) > 1 ? 1 : 0;
            backward +=
                arrivals_[box] - (after == kNoCell ? 0 : std::ranges::count(landings_[after], box)) > 1 ? 1
                                                                                                        : 0;
            flaws.serious += is_tied_[box] ? 1 : 0;
        }
        const int half = (moves_ + 1) / 2;
        flaws.serious += 2 * std::abs(depths_[finish_] - moves_) + traps_among(reached) +
                         std::max(0, half - forward) + std::max(0, half - backward) +
                         (landings_[start_].count < 2 ? 1 : 0) + (arrivals_[finish_] < 2 ? 1 : 0);
        return flaws;
    }

    GridSize size_;
    int boxes_;
    Cell start_;
    Cell finish_;
    int moves_;
    ByBox<int> numbers_{};
    ByBox<Landings> landings_{};

    ByBox<Cell> order_{};
    ByBox<int> depths_{};
    ByBox<Cell> parents_{};
    ByBox<int> arrivals_{};  // jumps that land there, from boxes that can be reached
    ByBox<bool> is_tied_{};  // two shortest ways meet there
};

}  // namespace

std::optional<JumpGrid> search_jumps(GridSize size, const Ends& ends, int moves, Random& random) {
    return JumpSearch(size, ends, moves).run(random);
}

}  // namespace mazebook

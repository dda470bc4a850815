#include "puzzle/labels.h"

#include <algorithm>

#include "puzzle/trail.h"

namespace mazebook {
namespace {

bool can_hold_label(const Puzzle& puzzle, Cell cell) {
    const auto has_symbol = [&](const End& end) { return end.cell == cell && !end.gap; };
    return !puzzle.maze.is_crossing(cell) && !has_symbol(puzzle.ends->start) &&
           !has_symbol(puzzle.ends->finish);
}

}  // namespace

int label_room(const Puzzle& puzzle) {
    return static_cast<int>(
        std::ranges::count_if(puzzle.route, [&](Cell cell) { return can_hold_label(puzzle, cell); }));
}

// Every path from the start meets a label after the same numbers of steps, so the spacing gives nothing away.
// A wrong branch's first label then stands in for the route's next one, and is a decoy for that.
std::vector<Label> lay_labels(const Trail& trail, const Puzzle& puzzle, Random& random) {
    const std::int64_t room = label_room(puzzle);
    const auto labels_within = [&](std::int64_t steps) {
        return static_cast<int>((2 * steps * trail.length() + room) / (2 * room));
    };
    const SearchTree& tree = puzzle.tree;
    std::vector<int> steps(tree.depths.size());
    std::vector<Label> labels;
    for (const Cell cell : tree.order) {
        const Cell parent = tree.entries[cell].cell;
        const int before = parent == kNoCell ? 0 : steps[parent];
        steps[cell] = before + (can_hold_label(puzzle, cell) ? 1 : 0);
        if (labels_within(steps[cell]) == labels_within(before)) continue;
        const int number = labels_within(before) % trail.length();
        const bool on_route =
            tree.depths[cell] < std::ssize(puzzle.route) && puzzle.route[tree.depths[cell]] == cell;
        labels.push_back({cell, on_route ? trail.labels()[number] : trail.decoy(number, random), on_route});
    }
    std::ranges::stable_partition(labels, &Label::on_route);
    return labels;
}

}  // namespace mazebook

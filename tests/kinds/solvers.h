// Puzzles from a config, and solvers that know only a printed rule.
#pragma once

#include <fmt/format.h>

#include <functional>

#include "app/planned.h"
#include "base/text.h"
#include "maze/effort.h"
#include "support/checks.h"

namespace mazebook {

using Cells = std::vector<Cell>;
using Allowed = std::function<bool(Cell from, Cell to)>;

inline std::vector<Puzzle> puzzles_of(const std::string& keys, int count = 1, const std::string& top = "") {
    const Planned book(with_section(fmt::format("count: {}, {}", count, keys), "version: 2\n" + top));
    INFO(keys << ": " << book.messages());
    REQUIRE_FALSE(book.faults.failed());
    std::vector<Puzzle> puzzles;
    for (const Entry& entry : book.plan.entries) {
        puzzles.push_back(make_puzzle(entry.blueprint, entry.stream, entry.chosen.attempt));
        if (const auto level = entry.blueprint.recipe.level)
            CHECK(std::abs(puzzles.back().effort() / effort_of_level(*level) - 1) <= 0.03);
    }
    return puzzles;
}

inline Cells neighbours_of(const Puzzle& puzzle, Cell cell) {
    Cells cells;
    for (SideSet sides = puzzle.maze.passages(cell); sides != 0; sides = without_first(sides))
        cells.push_back(puzzle.maze.beyond(cell, first_side(sides)));
    return cells;
}

// Steps to each cell, or -1.
inline std::vector<int> steps_from(const Puzzle& puzzle, Cell start, const Allowed& allowed) {
    std::vector<int> steps(puzzle.maze.grid().cell_count(), -1);
    steps[start] = 0;
    Cells queue{start};
    for (std::size_t at = 0; at < queue.size(); ++at) {
        for (const Cell next : neighbours_of(puzzle, queue[at])) {
            if (steps[next] >= 0 || !allowed(queue[at], next)) continue;
            steps[next] = steps[queue[at]] + 1;
            queue.push_back(next);
        }
    }
    return steps;
}

inline int steps_to_finish(const Puzzle& puzzle, const Allowed& allowed) {
    return steps_from(puzzle, puzzle.ends->start.cell, allowed)[puzzle.ends->finish.cell];
}

// The key's route keeps the rule, and no way that keeps it can do without any one of its steps.
inline bool is_only_way(const Puzzle& puzzle, const Allowed& allowed) {
    const Cells& route = puzzle.route;
    for (std::size_t at = 1; at < route.size(); ++at) {
        if (!allowed(route[at - 1], route[at]) ||
            std::ranges::count(neighbours_of(puzzle, route[at - 1]), route[at]) == 0)
            return false;
        // A centre room is open floor, with many ways across it.
        if (puzzle.board->centre_room.holds(route[at - 1])) continue;
        const auto without = [&](Cell from, Cell to) {
            return allowed(from, to) && (from != route[at - 1] || to != route[at]);
        };
        if (steps_to_finish(puzzle, without) >= 0) return false;
    }
    return route.front() == puzzle.ends->start.cell && route.back() == puzzle.ends->finish.cell;
}

inline bool anywhere(Cell /*from*/, Cell /*to*/) { return true; }

inline std::string text_in(const Puzzle& puzzle, Cell cell) {
    const auto label =
        std::ranges::find_if(puzzle.labels, [&](const Label& one) { return one.cell == cell && !one.side; });
    return label == puzzle.labels.end() ? "" : label->text;
}

inline std::string text_between(const Puzzle& puzzle, Cell one, Cell other) {
    for (const Label& label : puzzle.labels) {
        if (!label.side) continue;
        const Cell beyond = puzzle.maze.beyond(label.cell, *label.side);
        if (std::minmax(label.cell, beyond) == std::minmax(one, other)) return label.text;
    }
    return {};
}

inline std::string route_text(const Puzzle& puzzle) {
    std::vector<std::string> texts;
    for (const Label& label : puzzle.labels) {
        if (label.on_route) texts.push_back(label.text);
    }
    return joined(texts, " ");
}

inline const std::vector<std::string> kBoards{"grid: square",
                                              "grid: hex",
                                              "grid: triangle",
                                              "grid: circle",
                                              "grid: octagon",
                                              "grid: pentagon",
                                              "shape: heart",
                                              "shape: apple, grid: organic",
                                              "shape: house, outline: cells",
                                              "weave: 50%"};

inline int mazes_for(const std::string& board) { return board == kBoards.front() ? 200 : 20; }

inline void check_refused(const std::string& keys, const std::string& reason) {
    const Planned book(with_section(keys));
    CAPTURE(keys);
    CHECK(book.faults.failed());
    CHECK_HOLDS(book.messages(), reason);
}

}  // namespace mazebook

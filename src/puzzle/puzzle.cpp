#include "puzzle/puzzle.h"

#include <algorithm>

#include "maze/effort.h"
#include "maze/loops.h"
#include "maze/weave.h"
#include "puzzle/ends.h"
#include "puzzle/kind.h"

namespace mazebook {
namespace {

void carve_passages(Maze& maze, const Recipe& recipe, const Board& board, Random& random, StopToken stop) {
    recipe.method.algorithm->carve(maze, recipe.method.strategy, random, stop);
    if (recipe.options.weave > 0) {
        std::vector<Cell> reserved;
        if (board.fixed_ends) reserved = {board.fixed_ends->start.cell, board.fixed_ends->finish.cell};
        add_weave(maze, recipe.options.weave, reserved, random);
    }
    if (recipe.options.loops > 0) add_loops(maze, recipe.options.loops, random);
}

std::optional<Ends> choose_ends(const Maze& maze, const MazeOptions& options, const Board& board,
                                Random& random) {
    if (options.ends == EndsChoice(EndsRule::random)) return random_ends(board.grid, board.doors, random);
    if (options.ends == EndsChoice(EndsRule::farthest))
        return farthest_ends(maze, board.doors, options.loops > 0);
    return board.fixed_ends;
}

}  // namespace

double Puzzle::effort() const { return effort_of(maze, tree, ends->finish.cell); }

bool Puzzle::is_balanced(double effort_forward) const {
    return effort_of(maze, search_from(maze, ends->finish.cell), ends->start.cell) >= 0.7 * effort_forward;
}

bool can_hold_label(const Puzzle& puzzle, Cell cell) {
    const auto has_symbol = [&](const End& end) { return end.cell == cell && !end.gap; };
    return !puzzle.maze.is_crossing(cell) && !has_symbol(puzzle.ends->start) &&
           !has_symbol(puzzle.ends->finish);
}

int label_room(const Puzzle& puzzle) {
    return static_cast<int>(
        std::ranges::count_if(puzzle.route, [&](Cell cell) { return can_hold_label(puzzle, cell); }));
}

Puzzle draw_candidate(const Blueprint& blueprint, const std::shared_ptr<const Board>& board, Random random,
                      StopToken stop) {
    stop.check();
    const Recipe& recipe = blueprint.recipe;
    Puzzle puzzle{board, Maze(board->grid)};
    if (recipe.replacement) {
        puzzle.ends = recipe.replacement->carve(puzzle.maze, recipe.method, random, stop);
    } else {
        carve_passages(puzzle.maze, recipe, *board, random, stop);
        puzzle.ends = choose_ends(puzzle.maze, recipe.options, *board, random);
    }
    if (puzzle.ends) {
        puzzle.tree = search_from(puzzle.maze, puzzle.ends->start.cell);
        puzzle.route = puzzle.tree.route_to(puzzle.ends->finish.cell);
    }
    return puzzle;
}

Puzzle make_puzzle(const Blueprint& blueprint, const Random& stream, int attempt, StopToken stop) {
    Puzzle puzzle = draw_candidate(blueprint, blueprint.lazy_board->board(), stream.derive(attempt), stop);
    for (const Kind* kind : blueprint.recipe.kinds()) kind->finish(puzzle, stream);
    return puzzle;
}

}  // namespace mazebook

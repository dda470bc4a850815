#include "puzzle/puzzle.h"

#include "maze/effort.h"
#include "maze/loops.h"
#include "maze/weave.h"
#include "puzzle/ends.h"
#include "puzzle/labels.h"
#include "puzzle/reveal.h"

namespace mazebook {
namespace {

void carve_passages(Maze& maze, const Recipe& recipe, const Board& board, Random& random) {
    recipe.method.algorithm->carve(maze, recipe.method.strategy, random);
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

Puzzle draw_candidate(const Blueprint& blueprint, const std::shared_ptr<const Board>& board, Random random) {
    Puzzle puzzle{board, Maze(board->grid)};
    if (blueprint.picture) {
        puzzle.ends = carve_hidden_picture(puzzle.maze, *blueprint.picture, blueprint.recipe.method, random);
    } else {
        carve_passages(puzzle.maze, blueprint.recipe, *board, random);
        puzzle.ends = choose_ends(puzzle.maze, blueprint.recipe.options, *board, random);
    }
    if (puzzle.ends) {
        puzzle.tree = search_from(puzzle.maze, puzzle.ends->start.cell);
        puzzle.route = puzzle.tree.route_to(puzzle.ends->finish.cell);
    }
    return puzzle;
}

Puzzle make_puzzle(const Blueprint& blueprint, const Random& stream, int attempt) {
    Puzzle puzzle = draw_candidate(blueprint, blueprint.lazy_board->board(), stream.derive(attempt));
    if (blueprint.recipe.trail) {
        Random random = stream.derive("labels");
        puzzle.labels = lay_labels(*blueprint.recipe.trail, puzzle, random);
    }
    return puzzle;
}

}  // namespace mazebook

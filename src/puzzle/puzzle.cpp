#include "puzzle/puzzle.h"

#include <algorithm>
#include <array>

#include "maze/effort.h"
#include "maze/loops.h"
#include "maze/walker.h"
#include "maze/weave.h"
#include "puzzle/ends.h"
#include "puzzle/kind.h"
#include "puzzle/tracing.h"

namespace mazebook {
namespace {

void carve_passages(Maze& maze, const Recipe& recipe, const Board& board, Random& random, StopToken stop) {
    if (board.one_copy) {
        for (Cell first = 0; first < board.grid.cell_count(); first += board.one_copy->cell_count()) {
            Maze copy(*board.one_copy);
            recipe.method.algorithm->carve(copy, recipe.method.strategy, random, stop);
            std::ranges::copy(copy.passage_sets(), maze.passage_sets().begin() + first);
        }
        return;
    }
    recipe.method.algorithm->carve(maze, recipe.method.strategy, random, stop);
    wall_off(maze, board.centre_room, random);
    if (recipe.options.weave > 0) {
        std::vector<Cell> reserved;
        if (!board.centre_room.cells.empty()) reserved = cells_around(board.grid, board.centre_room);
        if (board.fixed_ends)
            reserved.insert(reserved.end(), {board.fixed_ends->start.cell, board.fixed_ends->finish.cell});
        add_weave(maze, recipe.options.weave, reserved, random);
    }
    open_inner_walls(maze, board.centre_room);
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

void Puzzle::solve() {
    tree = search_from(maze, std::array{ends->start.cell}, blocked);
    route = tree.route_to(ends->finish.cell);
}

bool Puzzle::has_gap(Edge edge) const {
    return (ends && ends->has_gap(edge)) || std::ranges::any_of(ways_in, [&](const End& end) {
               return end.cell == edge.cell && end.gap == edge.side;
           });
}

std::vector<Cell> Puzzle::false_starts() const {
    std::vector<Cell> cells;
    for (const End& end : ways_in) {
        if (end.cell != ends->start.cell) cells.push_back(end.cell);
    }
    return cells;
}

std::string Puzzle::code() const {
    std::string letters;
    for (const Label& letter : code_letters) letters += letter.on_route ? letter.text : "";
    return letters;
}

std::uint64_t Puzzle::digest() const {
    std::uint64_t all = maze.digest();
    for (const Label& label : labels) {
        all = Random(all).derive(label.cell).derive(label.text + label.figure.text).next();
        for (const int number : label.figure.numbers) all = Random(all).derive(number).next();
    }
    return all;
}

double Puzzle::effort() const {
    const double walk = effort_of_walk(maze, tree, route);
    if (ways_in.empty()) return walk;
    // A false start is as likely to be tried before the right one as after it.
    return walk + 0.5 * effort_of_dead_ends(maze, search_from(maze, false_starts(), blocked));
}

int Puzzle::greedy_walk() const {
    return mazebook::greedy_walk(maze, ends->start.cell, ends->finish.cell, blocked);
}

bool Puzzle::is_balanced(double effort_forward) const {
    // Detours and false starts work in one direction only, so the way itself is compared.
    const bool turns_back = std::ssize(route) > tree.depths[ends->finish.cell] + 1;
    if (turns_back || !ways_in.empty()) effort_forward = effort_of(maze, tree, ends->finish.cell);
    const SearchTree backward = search_from(maze, std::array{ends->finish.cell}, blocked);
    return effort_of(maze, backward, ends->start.cell) >= 0.7 * effort_forward;
}

bool can_hold_label(const Puzzle& puzzle, Cell cell) {
    const auto has_symbol = [&](const End& end) { return end.cell == cell && !end.gap; };
    return !puzzle.maze.is_crossing(cell) && puzzle.maze.stair_from(cell) == kNoCell &&
           !puzzle.board->centre_room.holds(cell) && !has_symbol(puzzle.ends->start) &&
           !has_symbol(puzzle.ends->finish) && std::ranges::count(puzzle.blocked, cell) == 0;
}

int label_room(const Puzzle& puzzle) {
    return static_cast<int>(
        std::ranges::count_if(puzzle.route, [&](Cell cell) { return can_hold_label(puzzle, cell); }));
}

int variant_count(const Recipe& recipe) {
    int count = 1;
    for (const Kind* kind : recipe.kinds()) count *= kind->variants();
    return count;
}

int variant_of(const Recipe& recipe, const Random& stream) {
    return stream.derive("variant").below(variant_count(recipe));
}

Puzzle draw_candidate(const Blueprint& blueprint, const std::shared_ptr<const Board>& board, Random random,
                      StopToken stop, int variant) {
    stop.check();
    const Recipe& recipe = blueprint.recipe;
    Puzzle puzzle{board, Maze(board->grid), recipe.method, random};
    if (recipe.replacement) {
        puzzle.ends = recipe.replacement->carve(puzzle.maze, recipe.method, random, stop);
    } else {
        carve_passages(puzzle.maze, recipe, *board, random, stop);
        puzzle.ends = choose_ends(puzzle.maze, recipe.options, *board, random);
        if (recipe.options.route == RouteRule::tracing)
            leave_one_path(puzzle.maze, *puzzle.ends, board->centre_room, random, stop);
    }
    if (puzzle.ends && !board->one_copy) puzzle.solve();
    for (const Kind* kind : recipe.kinds()) {
        if (!kind->alter(puzzle, variant % kind->variants(), random)) {
            puzzle.rejecter = kind;
            break;
        }
        variant /= kind->variants();
    }
    return puzzle;
}

Puzzle make_puzzle(const Blueprint& blueprint, const Random& stream, int attempt, StopToken stop) {
    Puzzle puzzle = draw_candidate(blueprint, blueprint.lazy_board->board(), stream.derive(attempt), stop,
                                   variant_of(blueprint.recipe, stream));
    for (const Kind* kind : blueprint.recipe.kinds()) kind->finish(puzzle, stream);
    return puzzle;
}

}  // namespace mazebook

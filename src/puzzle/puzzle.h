// One maze with its ends, its route and its labels.
#pragma once

#include <any>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/diagram.h"
#include "base/random.h"
#include "maze/picks.h"
#include "maze/solve.h"
#include "puzzle/blueprint.h"

namespace mazebook {

struct Label {
    Cell cell = kNoCell;
    std::string text;
    bool on_route = false;
    std::optional<int> side;     // for one that stands on a passage
    std::optional<int> picture;  // which of its kind's pictures is printed in place of the text
    Diagram figure;
};

struct Puzzle {
    std::shared_ptr<const Board> board;
    Maze maze;
    Method method;
    Random carving;  // the stream as the carving found it, so that it can be watched again
    // With no ends, all that follows is empty.
    std::optional<Ends> ends;
    SearchTree tree;          // of what can be reached from the start; it stops at each blocked cell
    std::vector<Cell> route;  // the whole walk, which may turn back, and leap where it has no passage
    std::vector<Label> labels;
    std::vector<Label> code_letters;  // the route's first, and in order
    std::vector<Cell> blocked;        // no walk may enter these
    std::vector<End> ways_in;  // where there is a choice of them: the start, among others that lead nowhere
    std::vector<std::any> parts;     // whatever else its kinds add, each of a type of the kind's own
    const Kind* rejecter = nullptr;  // the kind that could not use it

    // Sets the tree and the shortest route from the walls, ends and blocked cells.
    void solve();
    bool has_gap(Edge edge) const;
    // The cells of the ways in that are not the start.
    std::vector<Cell> false_starts() const;
    template <class Part>
    std::vector<Part> parts_of_type() const {
        std::vector<Part> found;
        for (const std::any& part : parts) {
            if (const auto* own = std::any_cast<Part>(&part)) found.push_back(*own);
        }
        return found;
    }
    // The letters that the route passes, if it has any.
    std::string code() const;
    // Equal for equal walls and labels.
    std::uint64_t digest() const;
    // Each pick that its carving made. Its algorithm can be watched.
    std::vector<Pick> picks() const { return method.algorithm->watch(maze.grid(), method.strategy, carving); }
    double effort() const;
    Choices choices() const { return choices_of(maze, tree, ends->finish.cell); }
    int greedy_walk() const;
    // Children also start from the finish, where a maze may be much easier.
    bool is_balanced(double effort_forward) const;
};

// Not a bridge, a stair, a blocked cell, nor an end with a symbol in it.
bool can_hold_label(const Puzzle& puzzle, Cell cell);
// How many of the route's cells can.
int label_room(const Puzzle& puzzle);

// How many cases of the recipe's mazes must come equally often, and the case of the maze with that stream.
int variant_count(const Recipe& recipe);
int variant_of(const Recipe& recipe, const Random& stream);

// With no labels, and whatever effort comes. `board` is the blueprint's.
Puzzle draw_candidate(const Blueprint& blueprint, const std::shared_ptr<const Board>& board, Random random,
                      StopToken stop = {}, int variant = 0);
// The stream's candidate of that number, as find_puzzle() chose it, with what its kinds add.
Puzzle make_puzzle(const Blueprint& blueprint, const Random& stream, int attempt, StopToken stop = {});

}  // namespace mazebook

// One maze with its ends, its route and its labels.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/random.h"
#include "maze/solve.h"
#include "puzzle/blueprint.h"

namespace mazebook {

struct Label {
    Cell cell = kNoCell;
    std::string text;
    bool on_route = false;
};

struct Puzzle {
    std::shared_ptr<const Board> board;
    Maze maze;
    // With no ends, all that follows is empty.
    std::optional<Ends> ends;
    SearchTree tree;          // from the start
    std::vector<Cell> route;  // the whole walk over passages, which may turn back
    std::vector<Label> labels;

    double effort() const;
    // Children also start from the finish, where a maze may be much easier.
    bool is_balanced(double effort_forward) const;
};

// Not a bridge, nor an end with a symbol in it.
bool can_hold_label(const Puzzle& puzzle, Cell cell);
// How many of the route's cells can.
int label_room(const Puzzle& puzzle);

// With no labels, and whatever effort comes. `board` is the blueprint's.
Puzzle draw_candidate(const Blueprint& blueprint, const std::shared_ptr<const Board>& board, Random random,
                      StopToken stop = {});
// The stream's candidate of that number, as find_puzzle() chose it, with what its kinds add.
Puzzle make_puzzle(const Blueprint& blueprint, const Random& stream, int attempt, StopToken stop = {});

}  // namespace mazebook

// The carving algorithms: one table drives dispatch, `mazebook list` and the config's choices.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/stop.h"
#include "maze/strategy.h"

namespace mazebook {

class Grid;
class Maze;
class Random;
struct Pick;

struct Algorithm {
    std::string_view name;
    std::string_view help;
    // Opens a spanning tree in a maze whose walls are all closed.
    void (*run)(Maze&, const Strategy&, Random&, StopToken);
    bool needs_rows = false;  // runs only on a whole rectangle of squares
    bool takes_strategy = false;
    // The picks by which `run` carves from the same stream; null unless it keeps Growing Tree's list.
    std::vector<Pick> (*watch)(const Grid&, const Strategy&, Random) = nullptr;

    void carve(Maze& maze, const Strategy& strategy, Random& random, StopToken stop = {}) const {
        run(maze, strategy, random, stop);
    }
};

// The first is the default, growing-tree.
std::span<const Algorithm> algorithms();

}  // namespace mazebook

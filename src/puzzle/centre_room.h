// An open room around a finish in the middle, where its icon stands.
#pragma once

#include <algorithm>
#include <vector>

#include "base/random.h"
#include "maze/maze.h"

namespace mazebook {

struct CentreRoom {
    Cell finish = kNoCell;
    std::vector<Cell> cells;  // in order; none where the maze has no room
    Box box;                  // between the centre lines of its walls
    bool round = false;       // only the circle within the box is clear

    bool holds(Cell cell) const { return std::ranges::binary_search(cells, cell); }
};

// About a fifth of the maze across, where the maze is deepest. It follows from the grid alone, so the paper
// changes no maze. The finish is `middle` unless that is near the border, and is never `start`.
CentreRoom centre_room_in(const Grid& grid, Cell middle, Cell start);

// The room and its neighbours, where a weave may have no bridge.
std::vector<Cell> cells_around(const Grid& grid, const CentreRoom& room);
// Leaves the room of a perfect maze with one door, and joins up again what had been joined through it. Within
// the room there is still one way to each cell.
void wall_off(Maze& maze, const CentreRoom& room, Random& random);
void open_inner_walls(Maze& maze, const CentreRoom& room);

}  // namespace mazebook

// Eller's: a row at a time, join some neighbours of different sets, and carry every set down at least once.
#include "base/disjoint_sets.h"
#include "maze/carving.h"

namespace mazebook {

void carve_eller(Maze& maze, Random& random) {
    const auto [columns, rows] = maze.grid().size();
    // For each column, another column of the same set, or itself.
    std::vector<int> carried(columns);
    for (int column = 0; column < columns; ++column) carried[column] = column;

    for (int row = 0; row < rows; ++row) {
        const Cell first = row * columns;
        const bool last_row = row + 1 == rows;
        DisjointSets sets(columns);
        for (int column = 0; column < columns; ++column) sets.join(column, carried[column]);
        for (int column = 0; column + 1 < columns; ++column) {
            if ((last_row || random.below(2) == 0) && sets.join(column, column + 1)) {
                maze.open({first + column, kRight});
            }
        }
        if (last_row) break;

        // In a random order, the first of each set must go down, and the others may.
        std::vector<int> order(columns);
        for (int column = 0; column < columns; ++column) order[column] = carried[column] = column;
        random.shuffle(order);
        std::vector<int> first_down(columns, -1);
        for (const int column : order) {
            int& leader = first_down[sets.find(column)];
            if (leader >= 0 && random.below(3) != 0) continue;
            if (leader < 0) leader = column;
            carried[column] = leader;
            maze.open({first + column, kDown});
        }
    }
}

}  // namespace mazebook

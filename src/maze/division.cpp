// Recursive division: cut a room in two with a wall that has one door, then do the same to each half.
#include "maze/carving.h"

namespace mazebook {

void carve_division(Maze& maze, Random& random) {
    struct Room {
        Cell corner;
        int width;
        int height;
    };
    // All walls stand at first, so only the doors need making: rooms are cut down to single cells.
    const int columns = maze.grid().size().columns;
    std::vector<Room> rooms{{0, columns, maze.grid().size().rows}};
    while (!rooms.empty()) {
        const auto [corner, width, height] = rooms.back();
        rooms.pop_back();
        if (width == 1 && height == 1) continue;
        if (height > width || (height == width && random.below(2) == 0)) {
            const int above = 1 + random.below(height - 1);
            maze.open({corner + above * columns + random.below(width), kUp});
            rooms.push_back({corner, width, above});
            rooms.push_back({corner + above * columns, width, height - above});
        } else {
            const int before = 1 + random.below(width - 1);
            maze.open({corner + before + random.below(height) * columns, kLeft});
            rooms.push_back({corner, before, height});
            rooms.push_back({corner + before, width - before, height});
        }
    }
}

}  // namespace mazebook

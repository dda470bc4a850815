#include <set>

#include "kinds/solvers.h"

namespace mazebook {
namespace {

// Knows only the numbers on the page.
class JumpSolver {
public:
    explicit JumpSolver(const Puzzle& puzzle)
        : size_(puzzle.maze.grid().size()), jumps_(puzzle.labels.size()) {
        for (Cell box = 0; box < std::ssize(jumps_); ++box) {
            const int number = numbers_.emplace_back(std::stoi(text_in(puzzle, box)));
            for (const auto& [across, down] :
                 {std::pair{number, 0}, {-number, 0}, {0, number}, {0, -number}}) {
                const int column = box % size_.columns + across;
                const int row = box / size_.columns + down;
                if (number > 0 && column >= 0 && column < size_.columns && row >= 0 && row < size_.rows)
                    jumps_[box].push_back(row * size_.columns + column);
            }
        }
    }

    const Cells& jumps_from(Cell box) const { return jumps_[box]; }

    std::set<Cell> reached_from(Cell start) const {
        std::set<Cell> reached{start};
        for (Cells queue{start}; !queue.empty();) {
            const Cell box = queue.back();
            queue.pop_back();
            std::ranges::copy_if(jumps_[box], std::back_inserter(queue),
                                 [&](Cell next) { return reached.insert(next).second; });
        }
        return reached;
    }

    std::vector<Cells> shortest_routes(Cell start, Cell finish) const {
        std::vector<Cells> routes{{start}};
        for (std::set<Cell> seen{start}; !routes.empty() && !seen.contains(finish);) {
            std::vector<Cells> longer;
            for (const Cells& route : routes) {
                for (const Cell next : jumps_[route.back()]) {
                    if (!seen.contains(next)) longer.emplace_back(route).push_back(next);
                }
            }
            routes = std::move(longer);
            for (const Cells& route : routes) seen.insert(route.back());
        }
        std::erase_if(routes, [&](const Cells& route) { return route.back() != finish; });
        return routes;
    }

    int equal_neighbours(Cell box) const {
        int count = 0;
        for (Cell other = 0; other < std::ssize(numbers_); ++other) {
            const int apart = std::abs(box % size_.columns - other % size_.columns) +
                              std::abs(box / size_.columns - other / size_.columns);
            count += apart == 1 && numbers_[box] == numbers_[other] ? 1 : 0;
        }
        return count;
    }

private:
    GridSize size_;
    std::vector<Cells> jumps_;
    std::vector<int> numbers_;
};

void check_jumps(const Puzzle& puzzle, int moves) {
    const JumpSolver solver(puzzle);
    const Cell start = puzzle.ends->start.cell;
    const Cell finish = puzzle.ends->finish.cell;
    REQUIRE(solver.shortest_routes(start, finish) == std::vector<Cells>{puzzle.route});
    REQUIRE(std::ssize(puzzle.route) == moves + 1);
    REQUIRE(solver.jumps_from(start).size() >= 2);
    const std::set<Cell> reached = solver.reached_from(start);
    REQUIRE(std::ranges::all_of(reached, [&](Cell box) {
        return solver.reached_from(box).contains(finish) && solver.equal_neighbours(box) <= 1;
    }));
    const auto has_choice_backward = [&](Cell box) {
        return std::ranges::count_if(reached, [&](Cell from) {
                   return std::ranges::count(solver.jumps_from(from), box) > 0;
               }) > 1;
    };
    REQUIRE(has_choice_backward(finish));
    REQUIRE(2 * std::ranges::count_if(puzzle.route, has_choice_backward) >= moves);
}

}  // namespace

TEST_CASE("a jumping maze has one shortest route, which is the key's, and no box is a trap") {
    for (const Puzzle& puzzle : puzzles_of("jump: true", 200)) check_jumps(puzzle, 10);
    for (const auto& [keys, moves] : std::vector<std::pair<std::string, int>>{
             {"jump: {moves: 12}", 12},
             {"jump: true, size: 4x5", 6},
             {"jump: true, size: 5x7, ends: {start: left, finish: right}", 10},
             {"jump: {moves: 20}, size: 9", 20}}) {
        CAPTURE(keys);
        for (const Puzzle& puzzle : puzzles_of(keys, 12)) check_jumps(puzzle, moves);
    }
}

TEST_CASE("a jump's code is on the boxes where the route lands", "[short]") {
    for (const char* keys : {"jump: true, code: true", "jump: {moves: 5}, code: true"}) {
        for (const Puzzle& puzzle : puzzles_of(keys, 10)) {
            std::string landed;
            for (const Cell box : puzzle.route) {
                for (const Label& letter : puzzle.code_letters)
                    landed += letter.cell == box ? letter.text : "";
                if (box == puzzle.route.front()) CHECK(landed.empty());
            }
            CHECK(landed == puzzle.code());
            CHECK(landed.size() >= 4);
        }
    }
}

TEST_CASE("jump: false leaves a section its defaults") {
    const Planned book(with_section("jump: false", "defaults: {level: 6}"));
    CHECK(book.plan.entries.at(0).blueprint.recipe.level == 6);
}

TEST_CASE("a jump that cannot be made is refused with the reason") {
    check_refused("jump: {moves: 30}", "does not suit");
    check_refused("jump: true, size: 3", "does not suit");
    check_refused("jump: true, size: 20", "limit is 12");
    check_refused("jump: true, level: 4", "level cannot go with jump");
    check_refused("jump: often", "moves");
}

}  // namespace mazebook

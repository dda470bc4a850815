// The grid that a recipe's mazes are carved in, cut to its shape, and where they may begin and end.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "base/fault.h"
#include "grid/grid.h"
#include "puzzle/centre_room.h"
#include "puzzle/recipe.h"

namespace mazebook {

// A shape has no room for two doors at the size that was tried.
class ThinShape : public Refusal {
public:
    using Refusal::Refusal;
};

struct End {
    Cell cell = kNoCell;
    std::optional<int> gap;  // the side that is open to the outside; none for an end inside the maze
};

struct Ends {
    End start;
    End finish;

    bool has_gap(Edge edge) const {
        return (edge.cell == start.cell && edge.side == start.gap) ||
               (edge.cell == finish.cell && edge.side == finish.gap);
    }
};

struct Board {
    Grid grid;
    std::vector<Edge> doors;         // for each cell that can have a gap, the best side for it
    std::optional<Ends> fixed_ends;  // unless they differ from maze to maze
    CentreRoom centre_room;
    std::optional<Grid> one_copy;  // where `grid` has several
};

// Where a gap opens to the outside.
struct Doorway {
    Point mouth;
    Point outward;
};

// What a page needs to know of a maze before it is made.
struct Footprint {
    Box bounds;
    int cells = 0;
    bool side_marks = false;             // an arrow may stand to the left or right of it
    std::vector<Doorway> outline_doors;  // those of a true outline, if they are the same in every maze
};

// All that a board is made from.
struct BoardSpec {
    GridKind grid = GridKind::square;
    GridSize size;
    std::shared_ptr<const Silhouette> shape;
    EndsChoice ends;
    bool cuts_corridors = false;
    bool centre_room = false;
    bool upright_doors = false;
    Copies copies;
    const BoardMaker* maker = nullptr;  // in place of all the above but `size`

    bool is_cut() const;
    auto operator<=>(const BoardSpec&) const = default;
};

BoardSpec board_spec(const Recipe& recipe, GridSize size);

// A board takes a hundred bytes a cell, so this may let go of it and build it again when it is needed.
class LazyBoard {
public:
    // Throws a Refusal if the ends cannot be placed.
    LazyBoard(BoardSpec spec, const Places& places, bool keep_board);

    GridSize size() const { return spec_.size; }
    const Footprint& footprint() const { return footprint_; }
    // Safe on any thread.
    std::shared_ptr<const Board> board() const;

private:
    std::shared_ptr<const Board> build(const Places& places) const;

    BoardSpec spec_;
    Footprint footprint_;
    std::shared_ptr<const Board> kept_;
    mutable std::mutex mutex_;
    mutable std::weak_ptr<const Board> in_use_;
};

}  // namespace mazebook

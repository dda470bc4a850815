// What a kind of puzzle asks of a maze's size, and does to the maze. One object serves every maze that is
// made from the same word, picture or rule, on any thread. Each default leaves a plain maze as it is.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/random.h"
#include "base/stop.h"
#include "puzzle/board.h"
#include "puzzle/ladder.h"

namespace mazebook {

class Maze;
class Sizing;
struct Allowance;
struct Puzzle;

// How refusals speak of it.
struct KindWording {
    std::string_view key;  // of the section
    std::string subject;   // `the word "owl"`
    std::string
        simpler;         // "Shorten the trail, or remove it"; or empty, where that would leave no such puzzle
    std::string things;  // "3 keys", for an addition that alters the maze
};

// One value in the data that is exported for a maze: a cell, a passage or a text.
struct Exported {
    std::string_view name;  // empty for the only value of its item
    std::variant<Cell, Edge, std::string> value;
};

// For a kind whose cells lie on no grid, and are the same in every puzzle. It outlives its boards.
class BoardMaker {
public:
    BoardMaker() = default;
    BoardMaker(const BoardMaker&) = delete;
    BoardMaker& operator=(const BoardMaker&) = delete;
    virtual ~BoardMaker() = default;

    // In a measure of its own. Throws a Refusal if there is too little room.
    virtual GridSize size_in(const Allowance& allowance, const Places& places) const = 0;
    virtual Board board(GridSize size) const = 0;
};

class Kind {
public:
    Kind() = default;
    Kind(const Kind&) = delete;
    Kind& operator=(const Kind&) = delete;
    virtual ~Kind() = default;

    virtual KindWording wording() const = 0;

    // Whether a maze of this size can hold it, and the refusal's message for one that cannot.
    virtual bool fits(const Sizing& sizing, GridSize size) const = 0;
    virtual std::string too_small(std::string_view size) const = 0;
    // What else might mend a refusal that it caused, short of removing it. `size` is the one that was given,
    // if any.
    virtual std::vector<Remedy> remedies(std::optional<GridSize> /*size*/) const { return {}; }
    // With room to spare. A maze with no size and no level grows until this holds.
    virtual bool is_comfortable(const Sizing& /*sizing*/, GridSize /*size*/) const { return true; }
    // Its size where the config gives none, if that does not follow from the page.
    virtual std::optional<GridSize> usual_size() const { return {}; }
    // Whether walls make its difficulty, so that it has an effort and a level.
    virtual bool is_graded() const { return true; }
    // The sizes to try, where they do not take the proportions of the page.
    virtual std::optional<Ladder> ladder() const { return {}; }
    // The proportions of its mazes, where they are not those of their place on the page.
    virtual std::optional<double> aspect() const { return {}; }
    // Each copy of the grid is carved as a maze of its own. The start is in the first and the finish in the
    // last, so alter() must join them.
    virtual Copies copies() const { return {}; }
    virtual const BoardMaker* board_maker() const { return nullptr; }
    virtual Footprint footprint(const Footprint& plain, GridSize /*size*/) const { return plain; }
    // The picture that its size follows from.
    virtual const Silhouette* picture() const { return nullptr; }
    // How many labels the route must have cells for.
    virtual int route_labels() const { return 0; }
    // The diameter in ems of a circle that holds any one label, judged without a font; or 0. Seeds rest on
    // it.
    virtual double label_diameter() const { return 0; }

    // For a kind that replaces the maze: opens its passages, and returns its ends.
    virtual std::optional<Ends> carve(Maze& /*maze*/, const Method& /*method*/, Random& /*random*/,
                                      StopToken /*stop*/) const {
        return {};
    }
    // Whether alter() does anything, so that its mazes need samples of their own.
    virtual bool alters() const { return false; }
    // Cases that must come equally often, such as which entrance is right. A maze's case is drawn before its
    // search, or the search would favour those that are easy to make.
    virtual int variants() const { return 1; }
    // Changes each candidate before it is measured, and keeps its tree and route in step. False rejects it.
    virtual bool alter(Puzzle& /*puzzle*/, int /*variant*/, Random& /*random*/) const { return true; }
    // Adds to the candidate that the search chose. `stream` is the maze's own.
    virtual void finish(Puzzle& /*puzzle*/, const Random& /*stream*/) const {}
    // The items of its list in the data, where its KindType names one.
    virtual std::vector<std::vector<Exported>> exported(const Puzzle& /*puzzle*/) const { return {}; }
};

}  // namespace mazebook

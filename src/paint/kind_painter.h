// What a kind of puzzle prints: its line of instruction, and its marks in the maze and in the answer. One
// object serves many mazes, on any thread.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "paint/lettering.h"
#include "paint/view.h"

namespace mazebook {

enum class Solution : std::uint8_t {
    hidden,
    line,
    line_on_distance,  // over cells tinted by their distance from the start
    line_on_order,     // or by when they were carved
    filled,            // the route's cells are coloured in
};

struct Drawing;

// A line without which the puzzle cannot be solved, so no instruction takes its place.
struct RuleLine {
    std::string text;
    std::vector<std::shared_ptr<const Image>> pictures;  // after the text
};

struct WritingBoxes {
    int count = 0;
    std::vector<int> word_starts;  // the boxes that follow a gap
    bool from_right = false;
    std::shared_ptr<const Image> picture;  // before them, as a clue
};

struct KindText {
    std::string task;  // under the maze
    WritingBoxes boxes;
    std::string answer_note;  // beside the answer's caption
    std::vector<RuleLine> rules;
    bool door_letters = false;  // stand beyond the arrows
};

// Smaller type in a puzzle is refused.
constexpr double kLeastLabelSize = 8;

// Cells that are too small for what stands in them.
struct Crowding {
    double disc = 0;  // the diameter that would do
    std::string message;
};

class KindPainter {
public:
    KindPainter() = default;
    KindPainter(const KindPainter&) = delete;
    KindPainter& operator=(const KindPainter&) = delete;
    virtual ~KindPainter() = default;

    virtual KindText text(const Words& words) const = 0;
    // Whether its puzzles end in something that a teacher can mark at a glance; and what that is.
    virtual bool has_outcome() const { return false; }
    virtual std::string outcome(const Puzzle& puzzle) const { return puzzle.code(); }
    // The user's own text that stands in the maze, for which a font must be found.
    virtual std::vector<std::string> labels() const { return {}; }
    // `least_type` is the size in points under which its text must not fall.
    virtual std::optional<Crowding> crowding(const Gauge& /*gauge*/, const Lettering& /*lettering*/,
                                             double /*least_type*/) const {
        return {};
    }

    // The points to the grid's unit that its answer needs in order to be read.
    virtual double least_answer_scale(const Lettering& /*lettering*/) const { return 0; }

    // Whether paint() takes the place of the walls and the route.
    virtual bool draws_maze() const { return false; }
    // The part of the drawing's area in which the start's and finish's marks may stand.
    virtual Box marks_area(const View& /*view*/, const Box& area) const { return area; }
    // Where it prints beside the maze, so that those marks keep clear.
    virtual std::vector<Box> taken_boxes(const Drawing& /*drawing*/, const Lettering& /*lettering*/) const {
        return {};
    }
    // How the answer shows the route.
    virtual Solution solution(Solution usual) const { return usual; }
    // Over the walls and the route, and under the start's and finish's marks.
    virtual void paint(Frame& /*frame*/, const Drawing& /*drawing*/, const Lettering& /*lettering*/) const {}
};

}  // namespace mazebook

// What a kind of puzzle prints: its line of instruction, and its marks in the maze and in the answer. One
// object serves many mazes, on any thread.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "paint/lettering.h"
#include "paint/view.h"

namespace mazebook {

enum class Solution : std::uint8_t {
    hidden,
    line,
    line_on_shade,  // over cells tinted by their distance from the start
    filled,         // the route's cells are coloured in
};

struct KindText {
    std::string task;         // under the maze
    int boxes = 0;            // to write in
    std::string answer_note;  // beside the answer's caption
};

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
    // The user's own text that stands in the maze, for which a font must be found.
    virtual std::vector<std::string> labels() const { return {}; }
    virtual std::optional<Crowding> crowding(const Gauge& /*gauge*/, const Lettering& /*lettering*/) const {
        return {};
    }

    // How the answer shows the route.
    virtual Solution solution(Solution usual) const { return usual; }
    // Over the walls and the route, and under the start's and finish's marks.
    virtual void paint(Frame& /*frame*/, const View& /*view*/, Solution /*solution*/,
                       const Lettering& /*lettering*/) const {}
};

}  // namespace mazebook

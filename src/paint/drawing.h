// A whole maze, as a puzzle or as its answer.
#pragma once

#include <cstdint>
#include <string>

#include "paint/marks.h"

namespace mazebook {

enum class Solution : std::uint8_t {
    hidden,
    line,
    line_on_shade,  // over cells tinted by their distance from the start
    filled,         // the route's cells are coloured in
};

struct Drawing {
    View view;
    const Marks& marks;
    Box area;  // the maze with its marks
    Solution solution = Solution::hidden;
    std::string walls_id;  // shared by drawings whose walls differ only in scale; or empty
};

void paint_maze(Frame& frame, const Drawing& drawing, const Lettering& lettering);

}  // namespace mazebook

// A whole maze, as a puzzle or as its answer.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "paint/kind_painter.h"
#include "paint/marks.h"

namespace mazebook {

struct Drawing {
    View view;
    const Marks& marks;
    std::span<const std::shared_ptr<const KindPainter>> painters;
    Box area;  // the maze with its marks
    Colour ground;
    std::shared_ptr<const Image> artwork;  // of an illustrated maze
    Solution solution = Solution::hidden;
    std::string walls_id;  // shared by drawings whose walls differ only in scale; or empty
    bool has_guide = false;

    bool is_answer() const { return solution != Solution::hidden; }
};

// The part of a drawing that its walls and route need.
struct Rendering {
    Colour ground;
    std::shared_ptr<const Image> artwork;  // of an illustrated maze
    Solution solution = Solution::hidden;
    std::string walls_id;
};

void paint_walls_and_route(Frame& frame, const View& view, const Rendering& rendering, const Style& style);
void paint_maze(Frame& frame, const Drawing& drawing, const Lettering& lettering);

}  // namespace mazebook

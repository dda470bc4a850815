// Warns of pictures that have too few pixels for their size on a cover, or in a paperback.
#pragma once

#include "pages/layout.h"

namespace mazebook {

// `frame` is the page as it was laid out.
void check_page_pictures(const Plan& plan, const Page& page, const Frame& frame, Faults& faults);
// Its icons, and the pictures of its kinds.
void check_maze_pictures(const Plan& plan, const MazePlace& place, Faults& faults);

}  // namespace mazebook

// What the page needs of a plan to find its way about a book. page/engine.ts names the fields.
#pragma once

#include <optional>
#include <vector>

#include "app/report/json.h"
#include "pages/planning.h"

namespace mazebook {

// The side that has the answer to this one's first puzzle, or the puzzle of its first answer.
std::optional<SideNumber> twin_of(const Plan& plan, SideNumber side);

// Of the book with that number, which is planned.
Json outline_json(const std::vector<Edition>& editions, int book, SideNumber in_view);
// The puzzles on a side, each with the entry of `redraw` that names it.
Json mazes_json(const Plan& plan, SideNumber side);

}  // namespace mazebook

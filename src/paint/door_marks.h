// Finds places for the arrow, the icon and the word at each door.
#pragma once

#include <array>
#include <optional>

#include "paint/arrow.h"
#include "paint/marks.h"

namespace mazebook {

struct DoorMarks {
    Arrow arrow;
    std::optional<Box> icon;
    std::optional<Box> word;
};

// The icon stands in line with its door, beyond the arrow, and the word beside them. No mark touches another
// or a wall, or is nearer the other door than its own. Where that leaves too little room, the icon shrinks
// and steps aside, and then the word is left out. An end within the maze has none.
std::array<std::optional<DoorMarks>, 2> place_door_marks(const Perimeter& perimeter, const Marks& marks,
                                                         const Box& area, const std::vector<Box>& taken);

}  // namespace mazebook

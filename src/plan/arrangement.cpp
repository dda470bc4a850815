#include "plan/arrangement.h"

#include <algorithm>

namespace mazebook {

Extent Arrangement::slot_in(Extent body, double gap) const {
    return {(body.width - (columns - 1) * gap) / columns, (body.height - (rows - 1) * gap) / rows};
}

std::vector<std::vector<Box>> Arrangement::slots_in(const Box& body, double gap, int count,
                                                    bool right_to_left) const {
    const Extent slot = slot_in(body.extent(), gap);
    std::vector<std::vector<Box>> boxes;
    for (int first = 0; first < count; first += columns) {
        const int in_row = std::min(columns, count - first);
        const double y = body.y + static_cast<double>(boxes.size()) * (slot.height + gap);
        const double x = body.x + (columns - in_row) * (slot.width + gap) / 2;
        std::vector<Box>& row = boxes.emplace_back();
        for (int column = 0; column < in_row; ++column) {
            row.push_back({x + column * (slot.width + gap), y, slot.width, slot.height});
        }
        if (right_to_left) std::ranges::reverse(row);
    }
    return boxes;
}

Arrangement arrange(Extent body, const SlotWish& wish) {
    std::vector<Arrangement> choices;
    for (int columns = 1; columns <= wish.count; ++columns) {
        choices.push_back({columns, (wish.count + columns - 1) / columns});
    }
    // Slots that are nearly square, with few left empty.
    const Arrangement even = std::ranges::max(choices, {}, [&](Arrangement choice) {
        const Extent slot = choice.slot_in(body, wish.gap);
        return std::min(slot.width, slot.height - wish.trimmings / 2) * wish.count /
               (choice.columns * choice.rows);
    });
    if (!wish.aspect) return even;
    const auto maze_height = [&](Arrangement choice) {
        const Extent slot = choice.slot_in(body, wish.gap);
        return std::min(slot.width / *wish.aspect, slot.height - wish.trimmings);
    };
    const Arrangement largest = std::ranges::max(choices, {}, maze_height);
    return maze_height(largest) > (wish.largest ? 1 : 1.3) * maze_height(even) ? largest : even;
}

}  // namespace mazebook

// The order of each sum matters, since its last digit can decide a size.
#include "plan/room.h"

#include <algorithm>
#include <cmath>

#include "base/units.h"

namespace mazebook {
namespace {

Extent printable_extent(const PageFigures& page) {
    const double inner = std::max(page.margin + page.gutter, page.kdp ? 0.875 * kInch : 0);
    return {page.page.width - page.margin - inner, page.page.height - 2 * page.margin};
}

double em_for(const PageFigures& page, Extent room, double ample) {
    return std::max(page.min_text_size,
                    page.text_size * std::min(1.0, std::min(room.width, room.height) / ample));
}

double bands_em(const PageFigures& page) { return em_for(page, printable_extent(page), 370); }

Extent body_extent(const PageFigures& page) {
    Extent body = printable_extent(page);
    const double em = bands_em(page);
    const auto take = [&](bool shown, std::initializer_list<double> strips) {
        for (const double strip : strips) body.height -= shown ? strip : 0;
    };
    take(page.name_row, {1.7 * em, 0.7 * em});
    take(page.banner && (page.header || page.one_row), {2.9 * em});
    take(page.banner, {page.one_row ? 0 : 1.8 * em, 0.8 * em, 0.6 * em});
    take(page.running_head, {1.6 * em, 0.4 * em, 0.7 * em});
    take(!page.banner && page.instruction && !page.one_row, {1.8 * em});
    take(page.footer, {1.55 * std::max(0.82 * em, page.min_text_size), 0.6 * em});
    return body;
}

double boxes_height(int boxes, double width, double em) {
    if (boxes == 0) return 0;
    const int most_in_row = std::max(1, static_cast<int>(width / std::min(2 * em, 24.0)));
    const int rows = (boxes + most_in_row - 1) / most_in_row;
    const int in_row = (boxes + rows - 1) / rows;
    return rows * std::min({3.3 * em, 44.0, width / in_row});
}

struct CellWidths {
    double wall = 0;
    double path = 0;
    double disc = 0;
};

CellWidths widths_at(const MazeFigures& maze, double scale) {
    const bool tubes = maze.corridor > 0;
    const double cell = scale * (tubes ? maze.corridor : (1 + maze.pitch) / 2);
    const double wall = std::max(0.75, maze.wall_width.value_or(maze.wall_weight * std::min(cell, 40.0)));
    const double path = tubes ? maze.corridor * scale - 2 * wall : scale - wall;
    return {wall, path, tubes ? path : 2 * maze.inradius * scale - wall};
}

double least_scale(const MazeFigures& maze, double CellWidths::* measure, double width) {
    double low = 0;
    double high = 65536;
    for (int halving = 0; halving < 40; ++halving) {
        const double middle = (low + high) / 2;
        (widths_at(maze, middle).*measure >= width ? high : low) = middle;
    }
    return high;
}

MarkRoom mark_room(const RoomRules& rules, const SlotFigures& slot, double em, double icon) {
    const double arrow_em = slot.icons ? em : em * (1 + slot.youth);
    const double arrow = 1.35 * arrow_em;
    const double clearance = (0.35 + 0.1) * arrow_em;
    const double word = slot.end_words ? rules.side_word_ems * em : arrow;
    MarkRoom marks{icon, std::max(arrow, icon) + clearance,
                   std::max({word, icon, slot.youth > 0 ? arrow : 0}) + clearance, arrow_em};
    if ((rules.icons_in_line || slot.row) && slot.icons) {
        const double in_line = icon + 1.8 * std::max(icon / 6.3, std::min(em, icon / 4.5)) + 0.2 * em;
        marks.band = std::max(marks.band, in_line);
        marks.side_band = std::max(marks.side_band, in_line);
    }
    if (slot.row) marks.side_band += 0.6 * em;
    if (slot.door_letters) {
        marks.band += 2.1 * em;
        marks.side_band = std::max(marks.band, marks.side_band);
    }
    return marks;
}

}  // namespace

double gap_between_slots(const PageFigures& page) {
    return std::clamp(printable_extent(page).width / 19, 14.0, 28.0);
}

Arrangement arrange_puzzles(const PageFigures& page, int count, std::optional<double> aspect, bool largest) {
    return arrange(body_extent(page), {count, gap_between_slots(page), 5 * bands_em(page), aspect, largest});
}

Room room_for(const RoomRules& rules, const PageFigures& page, const SlotFigures& slot,
              const MazeFigures& maze) {
    double scale = least_scale(maze, &CellWidths::path, maze.path_width);
    if (maze.label_ems > 0) {
        const double label = std::max(8.0, page.min_text_size) * maze.label_ems;
        scale = std::max(scale, least_scale(maze, &CellWidths::disc, label / 0.94));
    }
    const CellWidths widths = widths_at(maze, scale);

    Extent size = slot.arrangement.slot_in(body_extent(page), gap_between_slots(page));
    const double em = em_for(page, size, 240);
    if (slot.scenery) size = {size.width - 2 * kSceneryMargin, size.height - 2 * kSceneryMargin};
    const double instruction =
        slot.instruction
            ? 2.6 * em + std::floor(32 * page.min_text_size / size.width) * 1.4 * page.min_text_size
            : 0;
    const double above = (slot.row ? 0 : 1.7 * em) + (slot.note ? 1.45 * em : 0) + instruction;
    const double below =
        (slot.task ? 2 * em : 0) +
        std::max(boxes_height(slot.boxes,
                              slot.clue ? std::max(size.width / 2, size.width - 6.5 * em) : size.width, em),
                 slot.clue ? 5.5 * em : 0) +
        slot.lines * 2 * em;
    // Some to spare, for a task that takes more lines, a tall script or a long word for "Finish".
    const double task_lines =
        ((slot.task ? 1 : 0) + slot.lines) * std::floor(32 * page.min_text_size / size.width);
    const double wall = widths.wall + 0.5 + 2 * maze.margin * scale;
    const auto room_with = [&](double icon) {
        const MarkRoom marks = mark_room(rules, slot, em, icon);
        const auto band = [&](bool door) { return slot.ends && door ? marks.band : 0.3 * em; };
        const double bands = band(slot.door_above) + band(slot.door_below);
        return Room{.extent = {size.width - wall, size.height - (above + bands + below) - wall - 0.6 * em -
                                                      task_lines * 1.4 * page.min_text_size},
                    .width_between_marks = size.width - 2 * marks.side_band - wall - em,
                    .scale = scale,
                    .wall = widths.wall,
                    .path = widths.path,
                    .marks = marks};
    };
    if (!slot.icons) return room_with(0);
    if (slot.row)
        return room_with(std::max(rules.least_icon, std::min(0.7 * size.height, 0.105 * size.width)));
    const double usual = std::clamp(std::min(size.width, size.height) * rules.icon_share, rules.least_icon,
                                    rules.largest_icon * page.growth);
    const Room room = room_with(usual * (1 + 0.15 * slot.youth));
    const double least =
        std::max(rules.least_icon, rules.young_marks ? std::min(room.marks.icon, maze.path_width) : 0);
    const double lacking = rules.least_cells * scale - room.extent.height;
    if (rules.least_cells == 0 || lacking <= 0) return room;
    return room_with(std::max(least, room.marks.icon - lacking / 2));
}

}  // namespace mazebook

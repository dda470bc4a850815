#include "pages/slot.h"

#include <algorithm>

#include "base/text.h"
#include "paint/arrow.h"
#include "plan/wording.h"

namespace mazebook {
namespace {

Marks marks_for(const SlotText& text, Extent slot, double em, const Lettering& lettering) {
    // An answer's arrows only recall the puzzle's.
    if (text.answer) return {.em = std::min(0.72 * em, slot.height / 20)};
    Marks marks{.em = em, .icons = text.icons, .plain_arrow = text.kept.arrow};
    // Both words may have to stand on one side of the maze, but a short word is never broken for that.
    const Extent room{std::max(0.45 * slot.width, std::min(6 * em, slot.width - 1.6 * em)), 1.5 * em};
    const Words& words = lettering.style().words;
    marks.words = {lettering.fit({words.start, lettering.body(em, true)}, room),
                   lettering.fit({words.finish, lettering.body(em, true)}, room)};

    if (!text.icons[0]) return marks;
    marks.usual_icon = text.kept.icon;
    if (text.row) marks.words = {};
    marks.largest_icon = text.row ? marks.usual_icon
                                  : std::clamp(0.2 * std::min(slot.width, slot.height), marks.usual_icon,
                                               std::max(marks.usual_icon, 110.0));
    return marks;
}

}  // namespace

Slot::Slot(const SlotText& text, Extent size, const Lettering& lettering)
    : lettering_(lettering),
      size_(size),
      em_(lettering.em_within(size, 240)),
      task_above_(text.task_above || text.row),
      margin_(text.scenery ? kSceneryMargin : 0),
      door_above_(text.ends && text.door_above),
      door_below_(text.ends && text.door_below),
      marks_(marks_for(text, size, em_, lettering)),
      has_caption_(!text.row),
      has_stats_(text.stats),
      task_(text.task, text.rules, text.boxes, size.width, em_, text.task_above, lettering) {
    const double clearance = (kArrowGap + 0.1) * marks_.em;
    const double arrow = kArrowLength * marks_.em;
    const auto& [start, finish] = marks_.words;
    band_ = std::max(text.kept.band, std::max({arrow, start.height(), finish.height()}) + clearance);
    side_band_ = std::max(text.kept.side_band, std::max({arrow, start.width, finish.width}) + clearance);
    bands_ = {door_above_ ? band_ : 0.3 * em_, door_below_ ? band_ : 0.3 * em_};

    const Font small = lettering.body(0.88 * em_);
    const Phrase caption{text.caption,
                         text.answer ? lettering.body(em_, true) : lettering.heading(1.2 * em_)};
    const double line = 1.7 * em_;
    const bool note_beneath = text.level || !text.aside.empty();
    if (text.level) {
        level_width_ = std::min(7 * em_, 0.45 * size.width);
        const double rest = size.width - level_width_ - 0.5 * em_;
        caption_ = lettering.fit(caption, {rest, line});
        aside_ = lettering.fit({lettering.style().words.level, small}, {size.width, line});
        if (caption_.width + em_ + aside_.width > rest) aside_ = {};
    } else {
        std::tie(caption_, aside_) =
            lettering.fit_pair(caption, {note_beneath ? text.aside : text.note, small}, {size.width, line});
    }
    std::string note = text.note;
    if (!text.aside.empty() && (caption_.lines.size() > 1 || aside_.lines.size() > 1)) {
        // Two phrases that cannot share a line take one each, rather than break their words.
        caption_ = lettering.fit(caption, {size.width, line});
        aside_ = {};
        note = joined({text.aside, text.note}, kDivider);
    }
    if (note_beneath) note_ = lettering.fit({note, small}, {size.width, 1.45 * em_});
    // Large where there is room, since a child who is learning to read will try it.
    const double story_size = std::clamp(std::min(size.width, size.height) / 28, em_, 1.6 * em_);
    instruction_ = lettering.fit({text.instruction, lettering.body(story_size)}, {size.width, 2.6 * em_});
}

double Slot::caption_height() const {
    return has_caption_ ? std::max({1.7 * em_, caption_.height(), aside_.height()}) : 0;
}

// The maze lies about the origin.
Box Slot::with_marks(const Footprint& footprint, Extent maze) const {
    const double scale = maze.width / footprint.bounds.width;
    const double icon = marks_.usual_icon;
    const double word = std::max(marks_.words[0].height(), marks_.words[1].height());
    Box box = Box::around({}, maze).inset(0, -0.3 * em_);
    for (const auto& [mouth, outward] : footprint.outline_doors) {
        const Point at = (mouth - footprint.bounds.centre()) * scale;
        // A slanting door needs nearly as much each way as an upright one.
        const auto reach = [](double toward, double band, double least) {
            return std::max(least, band * std::min(1.0, 1.35 * toward));
        };
        box = box.including(
            at - Point{reach(-outward.x, side_band_, icon / 3), reach(-outward.y, band_, icon / 2)});
        box = box.including(
            at + Point{reach(outward.x, side_band_, icon / 3), reach(outward.y, band_, icon / 2 + word)});
    }
    return box;
}

bool Slot::holds_with_marks(const Footprint& footprint, Extent maze) const {
    const Box needed = with_marks(footprint, maze);
    return !footprint.outline_doors.empty() && needed.width <= whole_area().width + 1e-6 &&
           needed.height <= whole_area().height + 1e-6;
}

Extent Slot::room(const Footprint& footprint) const {
    const Extent between_bands{whole_area().width - (footprint.side_marks ? 2 * side_band_ : 0),
                               size_.height - trimmings()};
    if (footprint.outline_doors.empty()) return between_bands;
    // A shape's doors are seldom at the edge of its box, so its marks can use the corners.
    const auto maze_at = [&](double scale) {
        return Extent{footprint.bounds.width * scale, footprint.bounds.height * scale};
    };
    double low = 0;
    double high = size_.width / footprint.bounds.width;
    for (int halving = 0; halving < 20; ++halving) {
        const double middle = (low + high) / 2;
        // Walls make the maze a little rounder than its bounds.
        const Extent maze = maze_at(middle);
        (holds_with_marks(footprint, {maze.width + em_ / 2, maze.height + em_ / 2}) ? low : high) = middle;
    }
    return {std::max(between_bands.width, maze_at(low).width),
            std::max(between_bands.height, maze_at(low).height)};
}

void Slot::fit_bands(const Footprint& footprint, Extent maze) {
    if (holds_with_marks(footprint, maze)) {
        const Box needed = with_marks(footprint, maze);
        bands_ = {-needed.y - maze.height / 2, needed.bottom() - maze.height / 2};
        shift_ = std::max(0.0, -needed.x - whole_area().width / 2) -
                 std::max(0.0, needed.right() - whole_area().width / 2);
    }
    const int bands = (door_above_ ? 1 : 0) + (door_below_ ? 1 : 0);
    if (!marks_.icons[0] || bands == 0) return;
    const double wanted =
        marks_.largest_icon + (kArrowLength + kArrowGap + 0.1) * marks_.arrow_size() + 0.2 * em_;
    const double more =
        std::max(0.0, std::min(wanted - band_, (size_.height - trimmings() - maze.height) / bands));
    bands_[0] += door_above_ ? more : 0;
    bands_[1] += door_below_ ? more : 0;
}

SlotParts Slot::set(Frame& frame, Box box, Extent maze) const {
    const Style& style = lettering_.style();
    const double level = level_width_ > 0 ? level_width_ + 0.5 * em_ : 0;
    const double needed =
        std::max({caption_.width + em_ + aside_.width + level, note_.width, instruction_.width});
    const double width = fills_its_box() ? box.width : std::min(box.width, std::max(maze.width, needed));

    SlotParts parts;
    parts.caption = lettering_.part(box.take_top(caption_height()), width, Align::centre);
    parts.level = lettering_.part(parts.caption, level_width_, Align::end).moved({0, 0.07 * em_});
    const double baseline = lettering_.put(frame, caption_, parts.caption, Align::start, style.accent_colour);
    // Words follow the caption closely, or they would seem to belong to the next maze.
    Box aside = level > 0
                    ? lettering_.part(parts.caption, width - level, Align::start)
                    : lettering_.part(parts.caption, caption_.width + 0.9 * em_ + aside_.width, Align::start);
    if (caption_.lines.size() == 1 && aside_.lines.size() == 1) {
        aside.y = baseline - aside_.ascent;
        aside.height = aside_.height();
        parts.level.y = baseline - 0.33 * aside_.font.size - parts.level.height / 2;
    }
    lettering_.put(frame, aside_, aside, Align::end, style.text_colour);
    lettering_.put(frame, note_, lettering_.part(box.take_top(note_height()), width, Align::centre),
                   Align::start, style.text_colour);
    lettering_.put(frame, instruction_,
                   lettering_.part(box.take_top(instruction_height()), width, Align::centre), Align::start,
                   style.text_colour);
    if (task_above_) task_.set_lines(frame, box.take_top(task_.lines_height()));
    task_.set_boxes(frame, box.take_bottom(task_.boxes_height()));
    if (!task_above_) task_.set_lines(frame, box.take_bottom(task_.lines_height()));
    parts.stats = box.take_bottom(stats_height());
    parts.backdrop = box;
    box = box.inset(margin_);
    parts.area = Box::around(box.centre(), {box.width, maze.height + bands_[0] + bands_[1]});
    parts.centre = parts.area.centre() + Point{shift_, (bands_[0] - bands_[1]) / 2};
    if (fills_its_box() && box.height > parts.area.height) parts.area = box;
    return parts;
}

void set_level(Frame& frame, const Box& box, double level, int levels, const Style& style) {
    const double pitch = box.width / levels;
    const long filled = std::clamp<long>(std::lround(level), 1, levels);
    Path dots;
    Path rings;
    for (int mark = 0; mark < levels; ++mark) {
        const double along = (mark + 0.5) * pitch;
        const Point centre{style.right_to_left ? box.right() - along : box.x + along, box.centre().y};
        rings.add_circle(centre, 0.32 * pitch);
        if (mark < filled) dots.add_circle(centre, 0.32 * pitch);
    }
    frame.items.emplace_back(Fill{std::move(dots), style.accent_colour});
    frame.items.emplace_back(Stroke{std::move(rings), kLeastPuzzleWall, style.accent_colour});
}

}  // namespace mazebook

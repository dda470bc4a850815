// One maze's share of a page: its caption, its story, its task, and boxes to write in.
#pragma once

#include <array>
#include <string>

#include "pages/task.h"
#include "paint/marks.h"
#include "plan/room.h"

namespace mazebook {

struct SlotText {
    std::string caption;
    std::string aside;        // after the caption
    std::string note;         // there too, if that is free, or else beneath
    std::string instruction;  // beneath those
    bool level = false;
    bool stats = false;
    bool ends = false;
    bool door_above = true;  // there may be
    bool door_below = true;
    bool answer = false;
    Icons icons;
    MarkRoom kept;  // for a puzzle's marks, at least
    std::string task;
    std::vector<RuleLine> rules;
    WritingBoxes boxes;
    bool task_above = false;  // and all the text at the top of the slot, rather than close to the maze
    bool scenery = false;
    bool row = false;  // its icons say where it begins and ends, and keep their size
};

struct SlotParts {
    Box caption;
    Box level;     // for the row of marks
    Box stats;     // for a line of figures
    Box area;      // the maze with its marks around it
    Box backdrop;  // all that the text leaves
    Point centre;  // of the maze
};

class Slot {
public:
    Slot(const SlotText& text, Extent size, const Lettering& lettering);

    const Marks& marks() const { return marks_; }
    bool breaks_caption() const { return caption_.lines.size() > 1; }
    // For the maze and its walls.
    Extent room(const Footprint& footprint) const;
    bool fills_its_box() const { return task_above_ || margin_ > 0; }
    // Of all but the maze.
    double trimmings() const { return above() + bands_[0] + bands_[1] + below(); }
    // Gives the marks their room around a maze of that extent, and lets the icons grow into what it leaves.
    void fit_bands(const Footprint& footprint, Extent maze);
    // `box` is as wide as the slot, and at least as tall as the maze and the trimmings.
    SlotParts set(Frame& frame, Box box, Extent maze) const;

private:
    Extent whole_area() const { return {size_.width - 2 * margin_, size_.height - above() - below()}; }
    Box with_marks(const Footprint& footprint, Extent maze) const;
    bool holds_with_marks(const Footprint& footprint, Extent maze) const;
    double caption_height() const;
    double note_height() const { return note_.empty() ? 0 : std::max(1.45 * em_, note_.height()); }
    double instruction_height() const {
        return instruction_.empty() ? 0 : std::max(2.6 * em_, instruction_.height());
    }
    double stats_height() const { return has_stats_ ? 2 * em_ : 0; }
    double above() const { return caption_height() + note_height() + instruction_height(); }
    double below() const { return stats_height() + task_.height() + 2 * margin_; }

    const Lettering& lettering_;
    Extent size_;
    double em_;
    bool task_above_;
    double margin_;  // for scenery
    bool door_above_;
    bool door_below_;
    double level_width_ = 0;
    TextBlock caption_;
    TextBlock aside_;
    TextBlock note_;
    TextBlock instruction_;
    Marks marks_;
    double band_ = 0;
    double side_band_ = 0;
    std::array<double, 2> bands_{};  // above the maze and below it
    double shift_ = 0;               // of the maze, to the right
    bool has_caption_;
    bool has_stats_;
    Task task_;
};

// A dot for each level of the scale, filled up to this one.
void set_level(Frame& frame, const Box& box, double level, int levels, const Style& style);

}  // namespace mazebook

// One maze's share of a page: its caption above, and its task and boxes to write in below.
#pragma once

#include <string>

#include "paint/marks.h"

namespace mazebook {

struct SlotText {
    std::string caption;
    std::string aside;  // after the caption
    std::string note;   // there too, if that is free, or else beneath
    bool level = false;
    bool ends = false;
    bool answer = false;
    Icons icons;
    std::string task;
    int boxes = 0;
};

struct SlotParts {
    Box caption;
    Box level;  // for the row of marks
    Box area;   // the maze is centred in this, with its marks around it
};

class Slot {
public:
    Slot(const SlotText& text, Extent size, const Lettering& lettering);

    const Marks& marks() const { return marks_; }
    bool breaks_caption() const { return caption_.lines.size() > 1; }
    // For the maze and its walls.
    Extent room(bool side_marks) const;
    // Of all but the maze.
    double trimmings() const { return above() + 2 * band() + below(); }
    // `box` is as wide as the slot, and at least as tall as the maze and the trimmings.
    SlotParts set(Frame& frame, Box box, Extent maze) const;

private:
    double band() const { return has_ends_ ? marks_.band() : 0.3 * em_; }
    double caption_height() const;
    double note_height() const { return note_.empty() ? 0 : std::max(1.45 * em_, note_.height()); }
    double task_height() const { return task_.empty() ? 0 : std::max(2 * em_, task_.height()); }
    double above() const { return caption_height() + note_height(); }
    double below() const;
    void set_boxes(Frame& frame, const Box& box) const;

    const Lettering& lettering_;
    Extent size_;
    double em_;
    bool has_ends_;
    double level_width_ = 0;
    TextBlock caption_;
    TextBlock aside_;
    TextBlock note_;
    TextBlock task_;
    Marks marks_;
    int boxes_;
    int box_rows_ = 0;
    double box_pitch_ = 0;
};

// Ten dots, filled up to the level.
void set_level(Frame& frame, const Box& box, double level, const Style& style);

}  // namespace mazebook

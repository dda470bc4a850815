// The room from which automatic sizes come. Seeds rest on it, so it is a function of plain numbers that calls
// no drawing code, and what it gives for a released version never changes. The pages are free to change, as
// long as they leave a maze this much room: tests/app/room_test.cpp checks that. Lengths are points.
#pragma once

#include <optional>

#include "base/geometry.h"
#include "plan/arrangement.h"

namespace mazebook {

// Of a backdrop, around a maze and its marks.
constexpr double kSceneryMargin = 9;

// What differs between versions.
struct RoomRules {
    double icon_share = 0;  // of a slot's shorter side
    double least_icon = 0;
    double largest_icon = 0;
    double side_word_ems = 0;    // for "Start" or "Finish" beside a maze
    bool icons_in_line = false;  // beyond their arrows, and not beside them
    int least_cells = 0;      // across or down; icons shrink, and ends keep off the sides, to leave this many
    bool task_above = false;  // with the caption and the story, at the top of the slot
    bool young_marks = false;  // are larger, and no icon shrinks to less than a path's width
};

// A page of puzzles, with every band that its template may use.
struct PageFigures {
    Extent page;
    double margin = 0;
    double gutter = 0;
    bool kdp = false;
    double text_size = 0;
    double min_text_size = 0;
    bool name_row = false;
    bool banner = false;
    bool running_head = false;
    bool header = false;
    bool instruction = false;
    bool footer = false;
    bool one_row = false;  // of banner, since the instruction stands with its maze
    double growth = 1;     // of marks, on large paper
};

// What shares a slot with its maze.
struct SlotFigures {
    Arrangement arrangement;
    bool note = false;  // on a line of its own
    bool instruction = false;
    bool ends = false;
    bool end_words = false;
    bool icons = false;
    bool door_above = true;  // there may be
    bool door_below = true;
    bool door_letters = false;
    bool task = false;
    int lines = 0;  // of rules and figures, under the maze
    int boxes = 0;
    bool clue = false;  // a picture beside the boxes
    bool scenery = false;
    bool row = false;  // with no caption, and large marks at its two ends
    double youth = 0;  // from 1, for the easiest or widest mazes, to 0
};

struct MazeFigures {
    double pitch = 0;  // these two as in GridType
    double inradius = 0;
    double corridor = 0;  // across an outlined one, in the grid's units; 0 for plain walls
    double margin = 0;    // of ground around the grid, in its units
    std::optional<double> wall_width;
    double wall_weight = 0;
    double path_width = 0;  // the least
    double label_ems = 0;   // the diameter of a label that each cell must hold, or 0
};

// What is kept around a maze for the marks at its doors.
struct MarkRoom {
    double icon = 0;
    double band = 0;       // above or below
    double side_band = 0;  // to the left or right
    double arrow = 0;      // the size of type that the arrows should suit, if larger than the slot's
};

struct Room {
    Extent extent;                   // for the centre lines of the outermost walls
    double width_between_marks = 0;  // of a maze with arrows at its sides
    double scale = 0;                // the least points to the grid's unit
    double wall = 0;                 // these two at that scale
    double path = 0;
    MarkRoom marks;
};

double gap_between_slots(const PageFigures& page);
// `aspect` and `largest` are as in SlotWish.
Arrangement arrange_puzzles(const PageFigures& page, int count, std::optional<double> aspect, bool largest);
Room room_for(const RoomRules& rules, const PageFigures& page, const SlotFigures& slot,
              const MazeFigures& maze);

}  // namespace mazebook

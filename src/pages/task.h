// What stands under a puzzle: what to do, its rules, and boxes to write in.
#pragma once

#include <string>
#include <vector>

#include "paint/kind_painter.h"

namespace mazebook {

class Task {
public:
    Task(const std::string& task, const std::vector<RuleLine>& rules, const WritingBoxes& boxes, double width,
         double em, const Lettering& lettering);

    double height() const;
    void set(Frame& frame, Box box) const;

private:
    struct Line {
        TextBlock text;
        std::vector<std::shared_ptr<const Image>> pictures;
        double picture_pitch = 0;
        double height = 0;
    };

    void add_line(const RuleLine& rule, double width);
    void arrange_boxes(const WritingBoxes& boxes, double width);
    void set_line(Frame& frame, const Line& line, const Box& box) const;
    void set_boxes(Frame& frame, const Box& box) const;

    const Lettering& lettering_;
    double em_;
    std::vector<Line> lines_;
    std::vector<std::vector<double>> box_rows_;  // where each box begins, in pitches from its row's start
    double box_pitch_ = 0;
    bool boxes_from_right_;
};

}  // namespace mazebook

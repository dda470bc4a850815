// What the pages that hold no puzzle share: their scale of type, and centred headings.
#pragma once

#include <string_view>
#include <vector>

#include "base/random.h"
#include "paint/lettering.h"
#include "plan/spec.h"

namespace mazebook {

// Display type follows the page, so that a title has the same weight on any paper.
double display_em(const Box& body);
// For pages of text, which unlike a caption should grow with the paper.
double reading_em(const Lettering& lettering, const Box& body);

// Centred blocks, one under another.
class Column {
public:
    Column(const Box& box, const Lettering& lettering) : box_(box), lettering_(lettering) {}

    // `share` is how much of the box's height it may take before it shrinks.
    void add(const Phrase& phrase, double share, Colour colour, double space_before = 0) {
        TextBlock block = lettering_.fit(phrase, {box_.width, share * box_.height});
        if (block.empty()) return;
        height_ += (parts_.empty() ? 0 : space_before) + block.height();
        parts_.push_back({std::move(block), colour, height_});
    }
    double height() const { return height_; }
    void put(Frame& frame, double top) const {
        for (const auto& [block, colour, bottom] : parts_) {
            lettering_.put(frame, block, {box_.x, top + bottom - block.height(), box_.width, block.height()},
                           Align::centre, colour);
        }
    }

private:
    struct Part {
        TextBlock block;
        Colour colour;
        double bottom = 0;
    };

    Box box_;
    const Lettering& lettering_;
    std::vector<Part> parts_;
    double height_ = 0;
};

// Wraps before it shrinks, and keeps the line breaks that it has.
TextBlock fit_paragraphs(Phrase phrase, Extent room, const Lettering& lettering);

// Takes its room from the top of the body.
void set_page_title(Frame& frame, Box& body, const std::string& title, const Lettering& lettering);
Random emblem_stream(const BookSpec& spec, std::string_view part);
[[noreturn]] void refuse_overflow(const Place& place);

}  // namespace mazebook

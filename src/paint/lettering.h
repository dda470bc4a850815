// Fits text to the room that it has, and sets it on a frame.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "frame/frame.h"
#include "paint/style.h"

namespace mazebook {

// Lines in one font. Its extent holds all of the ink.
struct TextBlock {
    struct Line {
        std::string text;
        double overhang = 0;  // of ink, to the left of the origin
        double width = 0;
    };

    std::vector<Line> lines;
    Font font;
    double ascent = 0;
    double line_height = 0;
    double width = 0;

    bool empty() const { return lines.empty(); }
    double height() const { return line_height * static_cast<double>(lines.size()); }
    Extent extent() const { return {width, height()}; }
};

// `start` is where the book's language begins a line.
enum class Align : std::uint8_t { start, centre, end };

struct Phrase {
    std::string text;
    Font font;
};

class Lettering {
public:
    Lettering(const Style& style, const Typesetter& typesetter) : style_(style), typesetter_(typesetter) {}

    const Style& style() const { return style_; }
    const Typesetter& typesetter() const { return typesetter_; }
    // Neither is ever under the style's least size.
    Font body(double size, bool bold = false) const;
    Font heading(double size) const;
    // The style's text size, less in a room narrower than `ample`.
    double em_within(Extent room, double ample) const;

    // Shrinks, then wraps. It is taller than the room only at the least size.
    TextBlock fit(Phrase phrase, Extent room) const;
    // Two phrases that share a line, one at each end.
    std::pair<TextBlock, TextBlock> fit_pair(const Phrase& first, const Phrase& second, Extent room) const;
    // Midway between the box's top and bottom. Returns the baseline of the last line.
    double put(Frame& frame, const TextBlock& block, const Box& box, Align align, Colour colour) const;
    // The part of a box that is `width` wide, at its start, centre or end.
    Box part(const Box& box, double width, Align align) const;

private:
    TextBlock block_of(std::vector<std::string> lines, const Font& font) const;

    const Style& style_;
    const Typesetter& typesetter_;
};

}  // namespace mazebook

#include "paint/lettering.h"

namespace mazebook {

Font Lettering::body(double size, bool bold) const {
    return {style_.font.family, std::max(size, style_.min_text_size), bold};
}

Font Lettering::heading(double size) const {
    return {style_.heading_font.family, std::max(size, style_.min_text_size), true};
}

double Lettering::em_within(Extent room, double ample) const {
    const double share = std::min(1.0, std::min(room.width, room.height) / ample);
    return std::max(style_.min_text_size, style_.text_size * share);
}

TextBlock Lettering::block_of(std::vector<std::string> lines, const Font& font) const {
    TextBlock block{.font = font, .ascent = font.size};
    double descent = 0.3 * font.size;
    for (std::string& line : lines) {
        const TextExtent extent = typesetter_.measure(line, font);
        const double overhang = std::max(0.0, -extent.ink.x);
        block.lines.push_back(
            {std::move(line), overhang, overhang + std::max(extent.advance, extent.ink.right())});
        block.width = std::max(block.width, block.lines.back().width);
        block.ascent = std::max(block.ascent, -extent.ink.y);
        descent = std::max(descent, extent.ink.bottom());
    }
    block.line_height = block.ascent + descent;
    return block;
}

TextBlock Lettering::fit(Phrase phrase, Extent room) const {
    auto& [text, font] = phrase;
    if (text.empty()) return {};
    const double least = std::min(font.size, style_.min_text_size);
    if (text.find('\n') == std::string::npos) {
        TextBlock line = block_of({text}, font);
        const double across = line.width <= room.width ? 1 : room.width / line.width;
        const double down = std::min(1.0, room.height / line.height());
        if (across == 1 && down == 1) return line;
        const double smallest_line = std::max(least, 0.7 * font.size);
        if (font.size * across >= smallest_line) {
            font.size = std::max(least, font.size * std::min(across, down));
            return block_of({text}, font);
        }
        font.size = smallest_line;
    }
    while (true) {
        // The margin is for ink that overhangs the end of a line.
        TextBlock block =
            block_of(typesetter_.wrap(text, font, std::max(1.0, room.width - 0.15 * font.size)), font);
        if (block.height() <= room.height || font.size <= least) return block;
        font.size = std::max(least, 0.93 * font.size);
    }
}

std::pair<TextBlock, TextBlock> Lettering::fit_pair(const Phrase& first, const Phrase& second,
                                                    Extent room) const {
    if (first.text.empty() || second.text.empty()) return {fit(first, room), fit(second, room)};
    const double shared = room.width - first.font.size;
    TextBlock a = fit(first, {shared, room.height});
    TextBlock b = fit(second, {shared, room.height});
    if (a.width + b.width <= shared) return {std::move(a), std::move(b)};
    if (a.width <= shared / 2) return {a, fit(second, {shared - a.width, room.height})};
    if (b.width > shared / 2) b = fit(second, {shared / 2, room.height});
    return {fit(first, {shared - b.width, room.height}), b};
}

Box Lettering::part(const Box& box, double width, Align align) const {
    const double share = align == Align::centre ? 0.5 : (align == Align::end) != style_.right_to_left ? 1 : 0;
    return {box.x + (box.width - width) * share, box.y, width, box.height};
}

double Lettering::put(Frame& frame, const TextBlock& block, const Box& box, Align align,
                      Colour colour) const {
    double baseline = box.centre().y - block.height() / 2 + block.ascent - block.line_height;
    for (const TextBlock::Line& line : block.lines) {
        baseline += block.line_height;
        if (line.text.empty()) continue;
        const Point origin{part(box, line.width, align).x + line.overhang, baseline};
        frame.items.emplace_back(Text{line.text, block.font, origin, colour});
    }
    return baseline;
}

}  // namespace mazebook

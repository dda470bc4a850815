// Turns a line of text into glyphs once, at one size, for measuring and for drawing at any size.
#pragma once

#include <pango/pango.h>

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "frame/typesetter.h"
#include "render/fonts.h"
#include "render/handles.h"

namespace mazebook {

constexpr double kShapingSize = 64;

// Glyphs of one font and one direction, with the characters that each stands for.
struct GlyphRun {
    Handle<cairo_scaled_font_t, cairo_scaled_font_destroy> font;
    std::string text;
    std::vector<cairo_glyph_t> glyphs;           // left to right
    std::vector<cairo_text_cluster_t> clusters;  // in reading order
    bool right_to_left = false;
};

// At kShapingSize.
struct ShapedLine {
    std::vector<GlyphRun> runs;
    TextExtent extent;
    std::u32string missing;

    // With its ink. It has a font and some glyphs.
    void add(GlyphRun run);
};

// Hinting and rounding suit a screen's pixels, and would make a measure depend on the size.
FontOptions unhinted_options();

// Text that Cairo and Pango accept: Cairo ends a PDF early at bad UTF-8 or a noncharacter. Each kind of line
// end becomes "\n", and other control characters become spaces.
std::string printable(std::string_view text);

// Has a font map of its own. One lock serves every thread: nearly all calls are answered from its cache.
class Shaper {
public:
    explicit Shaper(const TextSetting& setting);

    // The font's size is not looked at.
    std::shared_ptr<const ShapedLine> shape(const std::string& text, const Font& font);
    std::vector<std::string> families() const;
    // Itself, with no help from another.
    bool family_has(const std::string& family, char32_t point) const;
    // For other calls to Pango, whose dictionary of Thai is shared.
    std::unique_lock<std::mutex> hold() const;

private:
    ShapedLine lay_out(std::string text, const Font& font);

    mutable std::mutex mutex_;
    bool right_to_left_;
    Object<PangoFontMap> font_map_;
    Object<PangoContext> context_;
    std::unordered_map<std::string, std::shared_ptr<const ShapedLine>> cache_;
};

// That of the setting's typesetter, while there is one, so that its files find their text already shaped.
std::shared_ptr<Shaper> shared_shaper(const TextSetting& setting);

}  // namespace mazebook

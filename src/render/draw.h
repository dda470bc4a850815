// Draws a frame's paths and text with Cairo, in the same way for every kind of file.
#pragma once

#include "frame/frame.h"
#include "render/handles.h"
#include "render/shaper.h"

namespace mazebook {

void set_colour(cairo_t* cr, Colour colour);
void apply_transform(cairo_t* cr, const Transform& transform);

void add_path(cairo_t* cr, const Path& path);
void draw_stroke(cairo_t* cr, const Stroke& stroke);
void draw_fill(cairo_t* cr, const Fill& fill);
void draw_text(cairo_t* cr, const Text& text, Shaper& shaper);
// In place, sharing nothing with other copies.
void draw_figure(cairo_t* cr, const Figure& figure);

// Calls `draw` with each item's own type, and keeps to the frame's window.
template <class Draw>
void draw_items(cairo_t* cr, const Frame& frame, const Draw& draw) {
    auto item = frame.items.begin();
    if (frame.window) {
        const SavedState saved(cr);
        const auto& [box, shift, items] = *frame.window;
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        cairo_clip(cr);
        cairo_translate(cr, shift.x, shift.y);
        for (std::size_t drawn = 0; drawn < items; ++drawn) std::visit(draw, *item++);
    }
    while (item != frame.items.end()) std::visit(draw, *item++);
}

}  // namespace mazebook

// Printing and compressing a figure's numbers is most of a book's work, and Cairo would do it on one thread.
// So any thread prints the stream, Cairo draws a placeholder, and the packer puts the one in the other's
// place.
#pragma once

#include <cairo.h>
#include <span>
#include <string>
#include <string_view>
#include "frame/frame.h"

namespace mazebook {

// Deflated.
std::string figure_stream(const Figure& figure);
// The same for strokes and fills that lie on the page itself.
std::string shapes_stream(std::span<const Item> shapes);

constexpr std::size_t kMostPlaceholderBytes = 200;  // deflated
// `number` is from 1.
void draw_placeholder(cairo_t* cr, const Box& bounds, int number);
// Of a drawing's operators; 0 if it is no placeholder.
int placeholder_number(std::string_view operators);

}  // namespace mazebook

// Fills the placeholders in a book's texts.
#pragma once

#include <string>
#include <string_view>

#include "plan/plan.h"

namespace mazebook {

bool names_pupil(std::string_view text);
// $name, $initial and $book. Pages that are no one pupil's, such as a class's answers, are everyone's.
std::string personalised(std::string_view text, const BookSpec& spec, const Packet* packet);
const Packet* packet_of(const Plan& plan, const Page& page);
// One of the language's words, such as "Maze $number".
std::string numbered(const std::string& word, int number);
// "Maze 3" or "Maze 3 – Maze 12", for a section's mazes in any packet.
std::string maze_span(const BookSpec& spec, const SectionSpec& section);
// Its title, or else its span.
std::string section_name(const BookSpec& spec, const SectionSpec& section, const Packet* packet);

}  // namespace mazebook

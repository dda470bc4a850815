// What a page's furniture and its mazes' slots say.
#pragma once

#include "pages/furniture.h"
#include "pages/slot.h"
#include "plan/plan.h"

namespace mazebook {

Furniture furniture_of(const Plan& plan, const Page& page);
// Sets a page's furniture on its side of the sheet, and returns its body.
Box set_page_furniture(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering);
SlotText puzzle_text(const BookSpec& spec, const Entry& entry);
SlotText answer_text(const Plan& plan, const Entry& entry);
// Whom a packet's answers are for.
std::string answers_label(const Plan& plan, const Packet& packet);

}  // namespace mazebook

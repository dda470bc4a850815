// Which pages go on which side of which sheet.
#pragma once

#include "book/plan.h"

namespace mazebook {

void impose(const BookSpec& spec, Document& document);

}  // namespace mazebook

// A class list's bytes as text.
#pragma once

#include <string>
#include <string_view>

#include "roster/class_list.h"

namespace mazebook {

// UTF-8, with every line ending in "\n". Throws a Refusal that says how to save the file.
std::string class_list_text(std::string_view bytes, const ClassListRequest& request);

}  // namespace mazebook

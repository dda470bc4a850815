// The computer and the session that the program runs in.
#pragma once

#include <cstdint>
#include <string>

namespace mazebook {

bool standard_error_is_terminal();

// Of the locale that says which paper is usual: "en_US.UTF-8"; or empty.
std::string paper_locale();

std::string host_name();
std::int64_t own_process_id();
bool is_process_running(std::int64_t id);

}  // namespace mazebook

// Reads one of the user's files whole, or says why not.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/fault.h"

namespace mazebook {

// `kind` names it in messages: "config", "class list", "image". Throws a Refusal at `named_at`.
std::string read_file(const std::filesystem::path& path, std::string_view kind, std::int64_t most_bytes,
                      const Place& named_at);

}  // namespace mazebook

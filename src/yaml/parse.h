// Text to tree: the one place where YAML is parsed.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/fault.h"
#include "base/files.h"
#include "yaml/node.h"

namespace mazebook {

// `name` is for messages, and paths in the text start from `folder`. Nothing if no tree can be made.
std::optional<Node> parse_yaml(const std::string& name, std::string_view bytes,
                               const std::filesystem::path& folder, Faults& faults);
// `kind` is "config" or "template". An empty file is a fault.
std::optional<Node> read_yaml(const Files& files, const std::filesystem::path& path, std::string_view kind,
                              const Place& named_at, Faults& faults);

}  // namespace mazebook

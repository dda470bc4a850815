// The page and the starters, which assets.cmake builds into the program.
#pragma once

#include <span>
#include <string_view>

namespace mazebook {

struct Asset {
    std::string_view name;  // "studio.js", "configs/term.yaml"
    std::string_view bytes;
};

std::span<const Asset> studio_assets();

}  // namespace mazebook

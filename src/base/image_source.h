// A picture as a config names it.
#pragma once

#include <filesystem>
#include <string>

#include "base/builtin.h"
#include "base/fault.h"

namespace mazebook {

struct ImageSource {
    Builtin kind = Builtin::shape;
    std::string builtin;         // a built-in shape's or icon's name, or empty
    std::filesystem::path file;  // otherwise a file, as it opens from the current folder
    Place place;
};

}  // namespace mazebook

// Reads the pupils from a typed list, a spreadsheet's CSV or a school system's export.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/fault.h"
#include "roster/pupil.h"

namespace mazebook {

struct ClassListRequest {
    std::filesystem::path file;
    std::string encoding = "utf-8";
    std::vector<std::string> columns;  // headers, or numbers from 1; none to find them
    Places places;                     // by `class` key
};

// At least one pupil, or a Refusal. Messages give a row's line but not the row, whose other cells are
// private.
std::vector<Pupil> read_class_list(std::string_view bytes, const ClassListRequest& request, Faults& faults);

}  // namespace mazebook

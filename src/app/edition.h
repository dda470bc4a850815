// One book of a run: its spec, its plan and its files.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "plan/plan.h"
#include "render/writer.h"

namespace mazebook {

struct Edition {
    BookSpec spec;
    int series = 0;  // the number of its config
    std::shared_ptr<const Typesetter> typesetter;
    Plan plan;  // points into the spec, so an edition stays where it is once planned
    FileFormat format = FileFormat::pdf;
    // For each document, its PDF, or a picture for each side.
    std::vector<std::vector<std::filesystem::path>> paths;

    TextSetting text_setting() const { return {spec.style.language, spec.style.right_to_left}; }
};

}  // namespace mazebook

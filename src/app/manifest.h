// Says in JSON what was made and where it is. docs/command-line.md gives the fields.
#pragma once

#include <filesystem>
#include <vector>

#include "app/edition.h"
#include "app/run_control.h"
#include "app/staging.h"

namespace mazebook {

void write_manifest(const std::vector<Edition>& editions, const std::filesystem::path& path, Staging& staging,
                    RunControl& control);

}  // namespace mazebook

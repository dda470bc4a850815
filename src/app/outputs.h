// Names a run's files, and makes sure that none is an input or another output.
#pragma once

#include <filesystem>
#include <vector>

#include "app/build.h"
#include "app/edition.h"

namespace mazebook {

// The folder that -o names, which is made if need be; or empty.
std::filesystem::path output_folder(const BuildRequest& request);
// Fills in each edition's format and paths. Throws a Refusal.
void name_outputs(std::vector<Edition>& editions, const BuildRequest& request,
                  const std::vector<std::filesystem::path>& inputs, Faults& faults);

}  // namespace mazebook

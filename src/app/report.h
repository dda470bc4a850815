// What came of a run, as the one line of JSON that --json prints. docs/scripts.md gives the fields.
#pragma once

#include <string>

#include "app/build.h"

namespace mazebook {

std::string report_json(const BuildRequest& request, const BuildResult& result);

}  // namespace mazebook

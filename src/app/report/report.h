// What came of a run, as the one line of JSON that --json prints. docs/scripts.md gives the fields.
#pragma once

#include <string>

#include "app/build.h"
#include "app/report/pupils.h"

namespace mazebook {

std::string report_json(const BuildRequest& request, const BuildResult& result);
std::string report_json(const PupilsResult& result);

}  // namespace mazebook

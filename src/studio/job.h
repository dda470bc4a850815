// The child process that does one job for the page: a preview, or the PDFs.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/fault.h"
#include "base/stop.h"

namespace mazebook {

// The first word of its command line. The second is a folder for it to make, and to remove.
constexpr std::string_view kJobWord = "--studio-job";

// What the child reads from its standard input.
std::string job_input(std::string_view body);
// The line that tells the page why a job could not be done.
std::string failure_line(const Fault& fault);
// The last line of a job that ran to its end.
constexpr std::string_view kLastLine = "{\"done\":true}\n";

// Prints lines of JSON as it goes. page/engine.ts says what they hold.
void do_job(const std::filesystem::path& folder, StopToken stop);

}  // namespace mazebook

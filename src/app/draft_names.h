// The hidden names under which files grow. Each says which process is writing it, so that the next run can
// clear up after one that was killed.
#pragma once

#include <filesystem>

namespace mazebook {

std::filesystem::path new_draft_name();

// Those whose process is gone. Another computer's process cannot be asked, so its drafts get a day.
void remove_abandoned_drafts(const std::filesystem::path& folder);

}  // namespace mazebook

#include "app/draft_names.h"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <random>
#include <string>

#include "base/paths.h"
#include "base/pattern.h"
#include "base/random.h"
#include "base/spelling.h"
#include "os/host.h"

namespace mazebook {
namespace {

const std::string& host_tag() {
    static const std::string tag = fmt::format("{:08x}", Random().derive(host_name()).next() >> 32U);
    return tag;
}

bool is_abandoned_draft(const std::filesystem::path& file) {
    // Release 1.0 wrote no host or process, only the two numbers at the end.
    static const Pattern draft(R"(^\.mazebook-(?:([0-9a-f]{8})-([0-9]{1,9})-)?[0-9a-f]{8}-[0-9]+\.part$)");
    const std::string name = path_text(file.filename());
    if (!name.starts_with(".mazebook-") || first_unprintable(name)) return false;
    const std::vector<std::string_view> parts = draft.groups(name);
    if (parts.empty()) return false;
    if (parts.size() == 3 && parts[1] == host_tag())
        return !is_process_running(std::stoll(std::string(parts[2])));
    std::error_code error;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(file, error);
    return !error && std::filesystem::file_time_type::clock::now() - written > std::chrono::hours(24);
}

}  // namespace

std::filesystem::path new_draft_name() {
    static std::atomic<std::int64_t> made = 0;
    return fmt::format(".mazebook-{}-{}-{:08x}-{}.part", host_tag(), own_process_id(), std::random_device{}(),
                       made++);
}

void remove_abandoned_drafts(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder.empty() ? "." : folder, error), end;
         !error && file != end; file.increment(error)) {
        std::error_code ignored;
        if (is_abandoned_draft(file->path())) std::filesystem::remove(file->path(), ignored);
    }
}

}  // namespace mazebook

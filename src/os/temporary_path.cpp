#include "os/temporary_path.h"

#include <utility>

namespace mazebook {
namespace {

struct LivePaths {
    std::recursive_mutex mutex;
    std::list<const TemporaryPath*> newest_first;
};

// Never destroyed, since the watchdog may wake while the program is already exiting.
LivePaths& live_paths() {
    static auto* const paths = new LivePaths;
    return *paths;
}

}  // namespace

TemporaryPath::TemporaryPath(std::filesystem::path path, Contents contents)
    : path_(std::move(path)), contents_(contents) {
    const auto lock = delay_exit();
    std::list<const TemporaryPath*>& paths = live_paths().newest_first;
    listed_ = paths.insert(paths.begin(), this);
}

TemporaryPath::~TemporaryPath() {
    const auto lock = delay_exit();
    remove();
    live_paths().newest_first.erase(listed_);
}

void TemporaryPath::keep() {
    const auto lock = delay_exit();
    kept_ = true;
}

std::unique_lock<std::recursive_mutex> TemporaryPath::delay_exit() {
    return std::unique_lock(live_paths().mutex);
}

void TemporaryPath::remove_all_for_exit() {
    live_paths().mutex.lock();
    for (const TemporaryPath* path : live_paths().newest_first) path->remove();
}

void TemporaryPath::remove() const {
    if (kept_) return;
    std::error_code ignored;
    if (contents_ == Contents::removed) {
        std::filesystem::remove_all(path_, ignored);
    } else {
        std::filesystem::remove(path_, ignored);
    }
}

}  // namespace mazebook

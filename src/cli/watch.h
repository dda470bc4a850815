// Notices when a file is saved, however the editor does it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "base/stop.h"

namespace mazebook {

// It looks at names, not open files: many editors save by renaming a new file over the old, and a network
// drive sends no events.
class Watcher {
public:
    // Call it before the files are first read, so that a save during the build is not missed.
    explicit Watcher(const std::vector<std::filesystem::path>& files);

    // Watches these from now on: what the last build read, or looked for.
    void follow(const std::vector<std::filesystem::path>& files);
    bool changed() const { return look() != stamps_; }
    // Returns once a file has changed and then been left alone for a moment. Throws Interrupted.
    void wait(StopToken stop = {});

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;
        std::uintmax_t identity = 0;
        bool operator==(const Stamp&) const = default;
    };
    using Stamps = std::map<std::filesystem::path, std::optional<Stamp>>;  // none for a missing file

    static std::optional<Stamp> stamp_of(const std::filesystem::path& file);
    Stamps look() const;

    Stamps stamps_;
    std::filesystem::file_time_type build_start_;
};

}  // namespace mazebook

#include "cli/watch.h"

#include <chrono>
#include <thread>

#include "os/disk.h"

namespace mazebook {
namespace {

using FileClock = std::filesystem::file_time_type::clock;

void pause_briefly(StopToken stop) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    stop.check();
}

}  // namespace

Watcher::Watcher(const std::vector<std::filesystem::path>& files) : build_start_(FileClock::now()) {
    for (const std::filesystem::path& file : files) stamps_[file] = stamp_of(file);
}

void Watcher::follow(const std::vector<std::filesystem::path>& files) {
    Stamps stamps;
    for (const std::filesystem::path& file : files) {
        if (const auto known = stamps_.find(file); known != stamps_.end()) {
            stamps.insert(*known);
            continue;
        }
        // A file first heard of now may have been saved since the build read it.
        const std::optional<Stamp> stamp = stamp_of(file);
        const bool just_saved = stamp && stamp->written > build_start_ && stamp->written <= FileClock::now();
        stamps[file] = just_saved ? std::nullopt : stamp;
    }
    stamps_ = std::move(stamps);
}

void Watcher::wait(StopToken stop) {
    while (!changed()) pause_briefly(stop);
    // A save can take several steps, and the file is empty or missing between them.
    do {
        stamps_ = look();
        pause_briefly(stop);
    } while (changed());
    build_start_ = FileClock::now();
}

std::optional<Watcher::Stamp> Watcher::stamp_of(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (error) return std::nullopt;
    // A folder named by mistake changes with every book that is written into it.
    if (!std::filesystem::is_regular_file(status)) return Stamp{};
    return Stamp{std::filesystem::last_write_time(file, error), std::filesystem::file_size(file, error),
                 file_identity(file)};
}

Watcher::Stamps Watcher::look() const {
    Stamps now = stamps_;
    for (auto& [file, stamp] : now) stamp = stamp_of(file);
    return now;
}

}  // namespace mazebook

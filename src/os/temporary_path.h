// A file or folder that is removed unless it is kept, even if the program has to exit without unwinding.
#pragma once

#include <cstdint>
#include <filesystem>
#include <list>
#include <mutex>

namespace mazebook {

class TemporaryPath {
public:
    enum class Contents : std::uint8_t { spared, removed };  // of a folder, which stays if they do

    // Make this before the file itself, so that no moment is left uncovered.
    explicit TemporaryPath(std::filesystem::path path, Contents contents = Contents::spared);
    TemporaryPath(const TemporaryPath&) = delete;
    TemporaryPath& operator=(const TemporaryPath&) = delete;
    ~TemporaryPath();

    const std::filesystem::path& path() const { return path_; }
    void keep();

    // While it is held, a forced exit waits: for steps that must all happen or none.
    static std::unique_lock<std::recursive_mutex> delay_exit();
    // Newest first. Any thread that then makes or keeps one waits for good.
    static void remove_all_for_exit();

private:
    void remove() const;

    std::filesystem::path path_;
    Contents contents_;
    bool kept_ = false;
    std::list<const TemporaryPath*>::iterator listed_;
};

}  // namespace mazebook

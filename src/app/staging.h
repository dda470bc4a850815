// Writes a run's files all or nothing: each grows under a hidden name beside its target until commit().
#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <string_view>
#include <vector>

namespace mazebook {

// Used from one thread. Every call throws std::runtime_error with a message for the user: a line in lower
// case on what went wrong, then a line on what to do.
class Staging {
public:
    Staging() = default;
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;
    // Without a commit, removes the hidden files and the folders that make_folder() made.
    ~Staging();

    // With any missing parents. A folder that exists, or an empty path, is left alone.
    void make_folder(const std::filesystem::path& folder);
    // Adds to what `target` will hold. A link is followed, and an older file's permissions are kept.
    void append(const std::filesystem::path& target, std::string_view bytes);
    void commit();

private:
    struct Draft {
        std::filesystem::path hidden;       // empty for a device or a pipe, which is written directly
        std::filesystem::path destination;  // the target, with links followed
    };
    struct Closer {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    void open(const std::filesystem::path& target);
    void start_draft(const std::filesystem::path& target);
    void close();

    std::map<std::filesystem::path, Draft> drafts_;  // by target
    std::vector<std::filesystem::path> made_folders_;
    // One file is open at a time, since a book of pictures has more pages than a process has handles.
    std::unique_ptr<std::FILE, Closer> file_;
    std::filesystem::path open_target_;
};

}  // namespace mazebook

// Writes a run's files all or nothing: each grows under a hidden name beside its target until commit().
#pragma once

#include <filesystem>
#include <forward_list>
#include <map>
#include <optional>
#include <set>
#include <string_view>

#include "os/disk.h"
#include "os/temporary_path.h"

namespace mazebook {

// Used from one thread. Every call throws a Failure that names the file. Without a commit, the hidden files
// go, and so do the folders that make_folder() made.
class Staging {
public:
    // With any missing parents. A folder that exists, or an empty path, is left alone.
    void make_folder(const std::filesystem::path& folder);
    // Adds to what `target` will hold. A link is followed, and an older file's permissions are kept.
    void append(const std::filesystem::path& target, std::string_view bytes);
    void commit();

private:
    struct Draft {
        std::optional<TemporaryPath> hidden;  // none for a device or a pipe, which is written directly
        std::filesystem::path destination;    // the target, with links followed
    };

    void open(const std::filesystem::path& target);
    void start_draft(const std::filesystem::path& target);
    void close();

    // Members go in reverse order: the open file, then the drafts, then their folders.
    std::forward_list<TemporaryPath> made_folders_;  // the deepest first
    std::map<std::filesystem::path, Draft> drafts_;  // by target
    std::set<std::filesystem::path> cleared_folders_;
    // One file is open at a time, since a book of pictures has more pages than a process has handles.
    OpenFile file_;
    std::filesystem::path open_target_;
};

}  // namespace mazebook

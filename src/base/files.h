// The one door through which the user's files are read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/fault.h"

namespace mazebook {

// Safe to call from any thread.
class Files {
public:
    Files() = default;
    Files(const Files&) = delete;
    Files& operator=(const Files&) = delete;
    virtual ~Files() = default;

    // The whole file. `kind` names it in messages: "config", "class list", "image". Throws a Refusal at
    // `named_at`.
    virtual std::string read(const std::filesystem::path& path, std::string_view kind,
                             std::int64_t most_bytes, const Place& named_at) const = 0;
    // Where a library that opens files by itself finds one that has been read.
    virtual std::filesystem::path on_disk(const std::filesystem::path& path) const { return path; }
};

// `subject` is `the image "cat.png"`.
Refusal oversized_file(const std::string& subject, std::int64_t most_bytes, const Place& named_at);

const Files& disk_files();

// The disk's files under one folder. Any other is refused in the same words, whether or not it exists.
class ConfinedFiles final : public Files {
public:
    explicit ConfinedFiles(const std::filesystem::path& folder);

    std::string read(const std::filesystem::path& path, std::string_view kind, std::int64_t most_bytes,
                     const Place& named_at) const override;

private:
    std::filesystem::path folder_;  // with links followed
};

}  // namespace mazebook

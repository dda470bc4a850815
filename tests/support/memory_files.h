// Files that a test holds in memory.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "base/files.h"

namespace mazebook {

class MemoryFiles final : public Files {
public:
    explicit MemoryFiles(std::map<std::filesystem::path, std::string> files) : files_(std::move(files)) {}

    std::string read(const std::filesystem::path& path, std::string_view kind, std::int64_t /*most_bytes*/,
                     const Place& named_at) const override {
        const auto file = files_.find(path);
        if (file == files_.end())
            throw Refusal(named_at, "there is no " + std::string(kind) + " " + path.string());
        return file->second;
    }

private:
    std::map<std::filesystem::path, std::string> files_;
};

}  // namespace mazebook

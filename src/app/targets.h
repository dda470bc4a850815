// Makes sure that writing a run's files loses nothing: no input, no other output, and none of the user's own
// work.
#pragma once

#include <filesystem>
#include <set>
#include <vector>

namespace mazebook {

class Targets {
public:
    // `folder` will be made if it is missing.
    Targets(const std::vector<std::filesystem::path>& inputs, const std::filesystem::path& folder);

    // Throws a Refusal.
    void add(const std::filesystem::path& path);
    bool has(const std::filesystem::path& path) const;

private:
    std::filesystem::path folder_;
    std::set<std::filesystem::path> inputs_;
    std::set<std::filesystem::path::string_type> outputs_;  // as plain text, which is a fifth of the memory
};

}  // namespace mazebook

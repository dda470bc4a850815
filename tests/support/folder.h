// A temporary folder, and the programs that tests run on its files.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace mazebook {

class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    std::filesystem::path path(const std::string& name) const { return root_ / name; }
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;

private:
    std::filesystem::path root_;
};

std::string bytes_of(const std::filesystem::path& file);

// Runs a program and returns all that it printed. Throws, with that text, unless its exit status is 0.
std::string output_of(const std::vector<std::string>& command);

}  // namespace mazebook

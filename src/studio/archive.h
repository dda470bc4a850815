// Zip files, in which a config travels with its files. Both calls throw a FaultError.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace mazebook {

void write_zip(const std::filesystem::path& zip, const std::map<std::string, std::string_view>& files);
// The names are only labels, which never reach the disk.
std::map<std::string, std::string> unzipped(const std::filesystem::path& zip);

}  // namespace mazebook

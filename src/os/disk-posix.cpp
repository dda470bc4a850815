#include "os/disk.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace mazebook {

OpenFile create_new_file(const std::filesystem::path& path) {
    return OpenFile(std::fopen(path.c_str(), "wbx"));
}

OpenFile open_to_append(const std::filesystem::path& path) {
    return OpenFile(std::fopen(path.c_str(), "ab"));
}

OpenFile open_standard_output() { return OpenFile(fdopen(dup(STDOUT_FILENO), "wb")); }

bool may_write(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

std::error_code replace_file(const std::filesystem::path& source, const std::filesystem::path& destination) {
    std::error_code error;
    std::filesystem::rename(source, destination, error);
    return error;
}

bool means_disk_full(int error) { return error == ENOSPC || error == EDQUOT; }

bool is_standard_output(const std::filesystem::path& path) {
    struct stat named{};
    struct stat output{};
    // What goes to /dev/null is mixed with nothing.
    return path != "/dev/null" && stat(path.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           named.st_dev == output.st_dev && named.st_ino == output.st_ino;
}

std::uintmax_t file_identity(const std::filesystem::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? status.st_ino : 0;
}

std::filesystem::path::string_type name_as_compared(const std::filesystem::path& path) {
    return path.native();
}

bool system_allows_name(const std::filesystem::path& /*file_name*/) { return true; }

}  // namespace mazebook

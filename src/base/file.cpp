#include "base/file.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>

namespace mazebook {

std::string read_file(const std::filesystem::path& path, std::string_view kind, std::int64_t most_bytes,
                      const Place& named_at) {
    const std::string subject = fmt::format("the {} \"{}\"", kind, path.string());
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw Refusal(named_at, subject + " is a folder, not a file", "Name the file inside it.");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file && errno == ENOENT) {
        throw Refusal(named_at, subject + " does not exist",
                      named_at.line > 0
                          ? "Check its spelling. Paths start from the folder of the file that names them."
                          : "Check its spelling, and the folder that you are in.");
    }
    if (!file) {
        throw Refusal(named_at,
                      fmt::format("{} cannot be read: {}", subject, std::generic_category().message(errno)));
    }

    constexpr std::int64_t kKilobyte = 1024;
    std::string bytes;
    std::array<char, 64 * kKilobyte> block{};
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (std::ssize(bytes) > most_bytes) {
            const std::int64_t kilobytes = most_bytes / kKilobyte;
            const std::string limit = kilobytes < kKilobyte ? fmt::format("{} KB", kilobytes)
                                                            : fmt::format("{} MB", kilobytes / kKilobyte);
            throw Refusal(named_at, fmt::format("{} is over the limit of {}", subject, limit),
                          "Check that it is the right file, or make it smaller.");
        }
    }
    if (file.bad()) throw Refusal(named_at, subject + " could not be read to its end");
    return bytes;
}

}  // namespace mazebook

#include "os/child.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include "base/fault.h"
#include "base/paths.h"

namespace mazebook {
namespace {

constexpr std::size_t kPipeBlock = 65'536;

std::vector<char*> argument_list(std::vector<std::string>& words) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    return arguments;
}

Failure spawn_failure(std::string_view what, GError* error) {
    const std::unique_ptr<GError, decltype(&g_error_free)> owner(error, g_error_free);
    return Failure(fmt::format("{} could not be started: {}", what, error->message));
}

// The child runs this just before it becomes the program.
void apply_limits(gpointer data) {
    const auto& limits = *static_cast<const ChildLimits*>(data);
    // A core file would leave the class list on the disk.
    for (const auto& [resource, most] :
         {std::pair{RLIMIT_DATA, limits.memory_bytes}, std::pair{RLIMIT_FSIZE, limits.file_bytes},
          std::pair{RLIMIT_CORE, std::int64_t{0}}}) {
        const rlimit limit{static_cast<rlim_t>(most), static_cast<rlim_t>(most)};
        setrlimit(resource, &limit);
    }
}

}  // namespace

struct Child::Handles {
    GPid id = 0;
    int input = -1;
    int output = -1;
    std::string feed;
    std::size_t fed = 0;
};

Child::Child(const std::vector<std::string>& words, ChildLimits limits, std::string input)
    : handles_(std::make_unique<Handles>(Handles{.feed = std::move(input)})) {
    // A child that ends early must not take its parent with it.
    std::signal(SIGPIPE, SIG_IGN);
    // This name still leads to the running program after an upgrade has replaced its file.
    std::vector<std::string> command{"/proc/self/exe", "mazebook"};
    command.insert(command.end(), words.begin(), words.end());
    const auto flags = static_cast<GSpawnFlags>(G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_FILE_AND_ARGV_ZERO |
                                                G_SPAWN_STDERR_TO_DEV_NULL | G_SPAWN_CLOEXEC_PIPES);
    GError* error = nullptr;
    if (g_spawn_async_with_pipes(nullptr, argument_list(command).data(), nullptr, flags, apply_limits,
                                 &limits, &handles_->id, &handles_->input, &handles_->output, nullptr,
                                 &error) == 0) {
        throw spawn_failure("a job", error);
    }
    fcntl(handles_->input, F_SETFL, O_NONBLOCK);
}

Child::~Child() {
    kill(handles_->id, SIGKILL);
    while (waitpid(handles_->id, nullptr, 0) < 0 && errno == EINTR) {
    }
    close(handles_->input);
    close(handles_->output);
}

std::optional<std::string> Child::read(std::chrono::milliseconds patience) {
    Handles& child = *handles_;
    const std::string_view unfed = std::string_view(child.feed).substr(child.fed);
    std::array<pollfd, 2> pipes{{{child.output, POLLIN, 0}, {unfed.empty() ? -1 : child.input, POLLOUT, 0}}};
    if (poll(pipes.data(), pipes.size(), static_cast<int>(patience.count())) <= 0) return "";
    if (pipes[1].revents != 0) {
        const ssize_t written = write(child.input, unfed.data(), unfed.size());
        if (written > 0) child.fed += written;
    }
    if (pipes[0].revents == 0) return "";
    std::string bytes(kPipeBlock, '\0');
    const ssize_t count = ::read(child.output, bytes.data(), bytes.size());
    if (count < 0 && errno == EINTR) return "";
    if (count <= 0) return std::nullopt;
    bytes.resize(count);
    return bytes;
}

std::string read_standard_input(std::size_t bytes) {
    std::string input;
    std::array<char, kPipeBlock> block{};
    while (input.size() < bytes) {
        const ssize_t count = read(STDIN_FILENO, block.data(), std::min(block.size(), bytes - input.size()));
        if (count <= 0) break;
        input.append(block.data(), count);
    }
    return input;
}

void make_private_folder(const std::filesystem::path& folder) {
    if (mkdir(folder.c_str(), S_IRWXU) == 0) return;
    throw Failure(fmt::format("the folder \"{}\" could not be made: {}", path_text(folder),
                              std::generic_category().message(errno)));
}

void open_in_browser(const std::string& address) {
    std::vector<std::string> command{"xdg-open", address};
    const auto flags = static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                                                G_SPAWN_STDERR_TO_DEV_NULL);
    // In a session of its own, the browser outlives Ctrl-C and the terminal.
    const auto detach = [](gpointer) { setsid(); };
    GError* error = nullptr;
    if (g_spawn_async(nullptr, argument_list(command).data(), nullptr, flags, detach, nullptr, nullptr,
                      &error) == 0)
        throw spawn_failure("a browser", error);
}

}  // namespace mazebook

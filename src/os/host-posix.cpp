#include "os/host.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mazebook {

std::vector<std::string> start_program(int count, char** words) {
#ifdef __GLIBC__
    // Or it would give zlib's work space back to the system after each stream, and ask for it again.
    constexpr int kKeptBytes = 2 << 20;
    mallopt(M_TRIM_THRESHOLD, kKeptBytes);
    mallopt(M_MMAP_THRESHOLD, 2 * kKeptBytes);
#endif
    return {words + 1, words + count};
}

bool has_own_window() { return false; }

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

// The name is enough, so this also works where the locale itself was never installed.
std::string paper_locale() {
    for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value != nullptr && *value != '\0') return value;
    }
    return {};
}

std::string host_name() {
    std::array<char, 256> name{};
    return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "";
}

std::int64_t own_process_id() { return getpid(); }

bool is_process_running(std::int64_t id) { return kill(static_cast<pid_t>(id), 0) == 0 || errno != ESRCH; }

bool must_ask_to_reuse_port() { return true; }

}  // namespace mazebook

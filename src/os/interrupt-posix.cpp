#include "os/interrupt.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <utility>

#include "os/temporary_path.h"

namespace mazebook {
namespace {

std::atomic<bool> stop_requested{false};
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler may not take a lock");

// A handler may do little more than write to a pipe, so that is how it wakes the watchdog.
std::array<int, 2> watchdog_pipe{-1, -1};

void request_stop(int /*signal*/) {
    if (stop_requested.exchange(true)) return;
    const int error = errno;
    [[maybe_unused]] const ssize_t written = write(watchdog_pipe[1], "", 1);
    errno = error;
}

void exit_when_overdue(const std::string& last_words) {
    char byte = 0;
    while (read(watchdog_pipe[0], &byte, 1) < 0) {
        if (errno != EINTR) return;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    TemporaryPath::remove_all_for_exit();
    std::fputs(last_words.c_str(), stderr);
    std::_Exit(1);
}

}  // namespace

StopToken stop_on_interrupt(std::string last_words) {
    try {
        if (pipe(watchdog_pipe.data()) == 0) std::thread(exit_when_overdue, std::move(last_words)).detach();
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
        // The system has no thread to give, and the token works without one.
    }
    // Without SA_RESTART, so that Ctrl-C also ends a wait for a pipe that nobody writes to.
    struct sigaction action{};
    action.sa_handler = request_stop;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // nohup starts a program with this signal ignored, and means it to stay so.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
    std::signal(SIGXFSZ, SIG_IGN);
    return StopToken(stop_requested);
}

}  // namespace mazebook

#include "app/interrupt.h"

#include <atomic>
#include <csignal>

namespace mazebook {
namespace {

std::atomic<bool> stop_requested{false};
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler may not take a lock");

void request_stop(int /*signal*/) { stop_requested = true; }

}  // namespace

void handle_interrupts() {
    // Without SA_RESTART, so that Ctrl-C also ends a wait for a pipe that nobody writes to.
    struct sigaction action{};
    action.sa_handler = request_stop;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // nohup starts a program with this signal ignored, and means it to stay so.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
    std::signal(SIGXFSZ, SIG_IGN);
}

void throw_if_interrupted() {
    if (stop_requested) throw Interrupted();
}

}  // namespace mazebook

#include <atomic>
#include <chrono>
#include <iostream>
#include <thread>
#include <utility>

#include "os/interrupt.h"
#include "os/temporary_path.h"
#include "os/win32.h"

namespace mazebook {
namespace {

std::atomic<bool> stop_requested{false};
const std::string* words_when_overdue = nullptr;

// For Ctrl-C, Ctrl-Break and the closing of the window. Windows gives it a thread, so it is its own watchdog;
// and if it returned from the closing of the window, the program would end with its hidden files in place.
BOOL WINAPI request_stop(DWORD /*event*/) {
    stop_requested = true;
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    TemporaryPath::remove_all_for_exit();
    std::cerr << *words_when_overdue;
    return TerminateProcess(GetCurrentProcess(), 1);
}

}  // namespace

StopToken stop_on_interrupt(std::string last_words) {
    words_when_overdue =
        new std::string(std::move(last_words));  // never freed: it may be read during the exit
    SetConsoleCtrlHandler(request_stop, TRUE);
    return StopToken(stop_requested);
}

}  // namespace mazebook

// Bounds the wait for a library call that cannot itself be stopped.
#pragma once

#include <chrono>
#include <ctime>
#include <future>
#include <optional>
#include <thread>
#include <type_traits>

#include "base/stop.h"

namespace mazebook {

// Nothing if the work overruns; it is then left to end with the program, so it must own all that it uses.
// The limit must pass in processor time as well as on the clock, so that a busy machine refuses no more.
template <typename Work, typename Result = std::invoke_result_t<Work>>
std::optional<Result> within_time(std::chrono::duration<double> limit, StopToken stop, Work work) {
    std::packaged_task<Result()> task(std::move(work));
    std::future<Result> result = task.get_future();
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t start_ticks = std::clock();
    std::thread worker(std::move(task));
    try {
        while (result.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            stop.check();
            const double busy = static_cast<double>(std::clock() - start_ticks) / CLOCKS_PER_SEC;
            if (std::chrono::steady_clock::now() - start > limit && busy > limit.count()) {
                worker.detach();
                return std::nullopt;
            }
        }
    } catch (const Interrupted&) {
        worker.detach();
        throw;
    }
    worker.join();
    return result.get();
}

}  // namespace mazebook

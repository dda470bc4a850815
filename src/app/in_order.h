// Makes results on several threads, and hands them over in order on the calling one.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <type_traits>
#include <vector>

namespace mazebook {

// `make(number)` runs on any thread, at most `window` numbers ahead of `take(number, result)`. What either
// throws comes out of this call, after the other threads have stopped.
template <class Make, class Take>
void in_order(int count, int jobs, int window, Make make, Take take) {
    std::vector<std::optional<std::invoke_result_t<Make, int>>> results(window);
    std::mutex mutex;
    std::condition_variable changed;
    std::exception_ptr failure;
    int claimed = 0;
    int taken = 0;

    const auto can_claim = [&] { return claimed < std::min(count, taken + window); };
    const auto make_next = [&](std::unique_lock<std::mutex>& lock) {
        const int number = claimed++;
        lock.unlock();
        auto result = make(number);
        lock.lock();
        results[number % window] = std::move(result);
        changed.notify_all();
    };
    const auto run = [&](auto step, auto is_done) {
        try {
            std::unique_lock lock(mutex);
            while (!failure && !is_done()) {
                if (!step(lock)) changed.wait(lock);
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (!failure) failure = std::current_exception();
            changed.notify_all();
        }
    };
    const auto help = [&](std::unique_lock<std::mutex>& lock) {
        if (!can_claim()) return false;
        make_next(lock);
        return true;
    };
    const auto lead = [&](std::unique_lock<std::mutex>& lock) {
        auto& slot = results[taken % window];
        if (!slot) return help(lock);
        auto result = std::move(*slot);
        slot.reset();
        const int number = taken++;
        // Waking the others for each free place would cost more than they could do with it.
        if (claimed - taken <= window / 2) changed.notify_all();
        lock.unlock();
        take(number, std::move(result));
        lock.lock();
        return true;
    };

    std::vector<std::thread> helpers;
    try {
        while (std::ssize(helpers) + 1 < std::min(jobs, count)) {
            helpers.emplace_back([&] { run(help, [&] { return claimed == count; }); });
        }
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
        // The system has no more threads to give, and fewer make the same book.
    }
    run(lead, [&] { return taken == count; });
    changed.notify_all();
    for (std::thread& helper : helpers) helper.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace mazebook

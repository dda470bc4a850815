// Lets long work be stopped from outside, as by Ctrl-C.
#pragma once

#include <atomic>
#include <exception>

namespace mazebook {

struct Interrupted : std::exception {
    const char* what() const noexcept override { return "interrupted"; }
};

// A view of a flag that outlives it. The default token never stops.
class StopToken {
public:
    StopToken() = default;
    explicit StopToken(const std::atomic<bool>& flag) : flag_(&flag) {}

    // Throws Interrupted, so that the work unwinds. Cheap enough for a loop, and safe on any thread.
    void check() const {
        if (flag_ != nullptr && flag_->load(std::memory_order_relaxed)) throw Interrupted();
    }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

}  // namespace mazebook

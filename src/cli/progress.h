// One line on a terminal that shows how far long work has come.
#pragma once

#include <chrono>
#include <cstdint>
#include <ostream>
#include <string_view>

namespace mazebook {

class ProgressLine {
public:
    using Clock = std::chrono::steady_clock;

    ProgressLine(std::ostream& terminal, Clock::time_point start);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    // Wipes the line.
    ~ProgressLine();

    // Shows nothing in the first second, and then redraws ten times a second at most.
    void update(std::string_view stage, std::int64_t done, std::int64_t total, Clock::time_point now);

private:
    std::ostream& terminal_;
    Clock::time_point next_draw_;
    bool drawn_ = false;
};

}  // namespace mazebook

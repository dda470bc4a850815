// Runs each job as a child process within limits, a few at a time, and passes on what it prints.
#pragma once

#include <chrono>
#include <cstddef>
#include <semaphore>
#include <string>
#include <string_view>

#include "studio/http.h"

namespace mazebook {

constexpr std::chrono::seconds kLongestJob{600};

// Hexadecimal digits that nobody can guess.
std::string random_secret();

class JobQueue {
public:
    // From any thread. It returns once the child and its folder are gone, which is soon after the reply is
    // abandoned.
    void run(std::string_view body, std::chrono::seconds patience, HttpReply& reply);

private:
    static constexpr std::ptrdiff_t kMostAtOnce = 4;
    std::counting_semaphore<kMostAtOnce> free_places_{kMostAtOnce};
};

}  // namespace mazebook

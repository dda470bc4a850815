// How many threads a run may use, and where it reports its progress.
#pragma once

#include <cstdint>
#include <string_view>

#include "app/build.h"

namespace mazebook {

class RunControl {
public:
    explicit RunControl(const BuildRequest& request) : request_(request) {}

    // One thread writes the file, and more than this only wait for it while they hold memory.
    int jobs() const { return std::clamp(request_.jobs, 1, 8); }

    void begin(std::string_view stage, std::int64_t total) {
        stage_ = stage;
        total_ = total;
        done_ = 0;
    }
    // Throws Interrupted.
    void advance() {
        request_.stop.check();
        if (request_.progress) request_.progress(stage_, ++done_, total_);
    }

private:
    const BuildRequest& request_;
    std::string_view stage_;
    std::int64_t total_ = 0;
    std::int64_t done_ = 0;
};

}  // namespace mazebook

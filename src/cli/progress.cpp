#include "cli/progress.h"

#include <fmt/format.h>

#include "base/text.h"

namespace mazebook {
namespace {

constexpr std::string_view kWipeLine = "\r\033[K";

}  // namespace

ProgressLine::ProgressLine(std::ostream& terminal, Clock::time_point start)
    : terminal_(terminal), next_draw_(start + std::chrono::seconds(1)) {}

ProgressLine::~ProgressLine() {
    if (drawn_) terminal_ << kWipeLine << std::flush;
}

void ProgressLine::update(std::string_view stage, std::int64_t done, std::int64_t total,
                          Clock::time_point now) {
    if (now < next_draw_) return;
    next_draw_ = now + std::chrono::milliseconds(100);
    drawn_ = true;
    terminal_ << kWipeLine << stage;
    if (total > 0) {
        terminal_ << fmt::format(": {} of {} ({}%)", with_commas(done), with_commas(total),
                                 100 * done / total);
    }
    terminal_ << std::flush;
}

}  // namespace mazebook

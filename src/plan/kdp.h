// The rules for the interior of a book that Amazon KDP prints on demand.
#pragma once

#include "plan/spec.h"

namespace mazebook {

constexpr int kKdpLeastPages = 24;
constexpr int kKdpMostPages = 828;
constexpr double kKdpLeastText = 7;
constexpr double kKdpLeastLine = 0.75;

double kdp_inner_margin(int pages);
void check_kdp_style(const BookSpec& spec, Faults& faults);
void check_kdp_length(const BookSpec& spec, int pages, Faults& faults);

}  // namespace mazebook

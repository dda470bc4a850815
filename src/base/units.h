// Lengths are points everywhere inside the program; these convert to and from what people write.
#pragma once

namespace mazebook {

constexpr double kInch = 72;
constexpr double kMillimetre = kInch / 25.4;

}  // namespace mazebook

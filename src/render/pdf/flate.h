// The compression of a PDF's streams. Both calls are safe on any thread, and throw a Failure.
#pragma once

#include <string>
#include <string_view>

namespace mazebook {

std::string deflated(std::string_view bytes);
// For bytes with few repeats, such as the points of curves, where a long search gains little.
std::string quickly_deflated(std::string_view bytes);
std::string inflated(std::string_view bytes);

}  // namespace mazebook

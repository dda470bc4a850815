// The largest inputs that are accepted. Past one, the refusal is quick and names the limit.
#pragma once

#include <cstdint>

#include "base/units.h"

namespace mazebook::limits {

constexpr std::int64_t kConfigBytes = std::int64_t{256} * 1024;
constexpr std::int64_t kFilledTextBytes = kConfigBytes;  // one text, with its placeholders filled in
constexpr int kConfigDepth = 32;
constexpr int kConfigNodes = 100'000;
constexpr std::int64_t kMazeCells = 1'000'000;
constexpr std::int64_t kCutCells = 250'000;  // before it is cut to a true outline, which takes more memory
constexpr std::int64_t kBookMazes = 100'000;
constexpr std::int64_t kBookCells = 200'000'000;
constexpr int kBookPages = 1'000'000;
constexpr std::int64_t kRunMazes = 20'000'000;
constexpr std::int64_t kRunFiles = 1'000'000;
constexpr int kPupils = 5'000;
constexpr std::int64_t kClassListBytes = std::int64_t{10} * 1024 * 1024;
constexpr std::int64_t kUnpackedBytes = std::int64_t{100} * 1024 * 1024;  // of a workbook
constexpr std::int64_t kImagePixels = 50'000'000;
constexpr std::int64_t kImageBytes = std::int64_t{50} * 1024 * 1024;
constexpr int kImageSeconds = 20;  // to draw one
// Of one SVG.
constexpr std::int64_t kEmbeddedPixels = 100'000'000;
constexpr int kSvgOctaves = 1'000;
constexpr int kSvgLayers = 200;
constexpr double kPaperSide = 200 * kInch;

}  // namespace mazebook::limits

// What is inside a PDF, through qpdf. Pages count from 1.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/geometry.h"

namespace mazebook {

struct PdfBookmark {
    std::string title;
    int page = 0;
    int depth = 0;
    bool operator==(const PdfBookmark&) const = default;
};

struct PdfLink {
    int from = 0;
    Box box;
    int to = 0;  // 0 where it leads nowhere
};

struct Anatomy {
    std::vector<PdfBookmark> bookmarks;
    std::vector<PdfLink> links;
    std::vector<double> thinnest_lines;  // of each page, in points; infinite where nothing is stroked
    int forms = 0;                       // stored drawings
    int images = 0;                      // stored pixels, with their masks
    bool translucent = false;            // it has a soft mask, a transparency group or a translucent colour
};

Anatomy dissect(const std::filesystem::path& pdf);

// What `qpdf --check` finds wrong, warnings too; empty for a sound file.
std::string qpdf_complaints(const std::filesystem::path& pdf);

}  // namespace mazebook

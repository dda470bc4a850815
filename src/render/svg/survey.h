// What an SVG asks of its reader, learnt from its text before anything is drawn.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "render/image_header.h"

namespace mazebook {

// It covers the drawings that the SVG embeds, too.
struct SvgSurvey {
    // The same drawing without its <a> links, which would reach the PDF, and crash Cairo 1.16 on the way.
    std::string text;
    std::vector<std::string> other_files;  // those that it names, once each
    std::vector<ImageHeader> embedded;     // the size of each picture inside it
    // Filters and masks are drawn on layers of pixels, each as large as the whole picture.
    int layers = 0;
    int layers_at_once = 0;
    double octaves = 0;  // the most that any noise filter adds up
};

// Throws DamagedImage.
SvgSurvey survey_svg(std::string_view text);

}  // namespace mazebook

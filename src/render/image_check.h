// Finds whether a picture is sound and within the limits, and readies it for drawing.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/image_source.h"
#include "render/artwork.h"

namespace mazebook {

struct CheckedImage {
    Image image;
    std::vector<Fault> warnings;
};

// `image` has its name and bytes. Whatever is slow or large in drawing it is done here, so that a run that
// only checks fails where one that writes would. Throws a Refusal.
CheckedImage checked_image(Image image, const ImageSource& source);

// "the image "cat.png" ..."
Refusal image_refusal(const Image& image, const Place& place, std::string_view trouble, std::string hint);
Refusal damage_refusal(const Image& image, const Place& place, const DamagedImage& damage);

}  // namespace mazebook

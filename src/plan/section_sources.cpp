#include "plan/section_sources.h"

#include <algorithm>
#include <iterator>

#include "plan/wording.h"

namespace mazebook {

std::vector<PlacedText> texts_of(const std::vector<ShapeSource>& shapes) {
    std::vector<PlacedText> texts;
    for (const ShapeSource& shape : shapes) {
        if (const auto* letters = std::get_if<ShapeText>(&shape))
            texts.push_back({letters->text, letters->place});
    }
    return texts;
}

std::vector<ImageSource> images_of(const std::vector<ShapeSource>& shapes) {
    std::vector<ImageSource> images;
    for (const ShapeSource& shape : shapes) {
        if (const auto* image = std::get_if<ImageSource>(&shape)) images.push_back(*image);
    }
    return images;
}

std::vector<PlacedText> texts_of(const SectionSpec& section) {
    std::vector<PlacedText> texts = texts_of(section.shapes);
    for (const SectionKind& kind : section.kinds)
        std::ranges::move(kind.spec->texts(), std::back_inserter(texts));
    return texts;
}

std::vector<ImageSource> images_of(const SectionSpec& section) {
    std::vector<ImageSource> images = images_of(section.shapes);
    for (const SectionKind& kind : section.kinds)
        std::ranges::move(kind.spec->images(), std::back_inserter(images));
    for (const IconPair& pair : section.icons) images.insert(images.end(), pair.begin(), pair.end());
    return images;
}

bool is_personal(const SectionSpec& section) {
    return std::ranges::any_of(texts_of(section), names_pupil, &PlacedText::text);
}

}  // namespace mazebook

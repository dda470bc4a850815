#include "frame/bounds.h"

#include "base/polygon.h"

namespace mazebook {
namespace {

std::optional<Box> path_bounds(const Path& path, double width) {
    return path.empty() ? std::nullopt : std::optional(bounds_of_line(path.points()).inset(-width / 2));
}

}  // namespace

std::optional<Box> ink_bounds(const Item& item, const Typesetter& typesetter) {
    if (const auto* stroke = std::get_if<Stroke>(&item)) return path_bounds(stroke->path, stroke->width);
    if (const auto* fill = std::get_if<Fill>(&item)) return path_bounds(fill->path, 0);
    if (const auto* text = std::get_if<Text>(&item))
        return typesetter.measure(text->text, text->font).ink.moved(text->origin);
    if (const auto* picture = std::get_if<Picture>(&item)) {
        if (!picture->clip.empty()) return path_bounds(picture->clip, 0);
        return picture->fills ? picture->box : picture->drawn();
    }
    const auto* figure = std::get_if<Figure>(&item);
    if (figure == nullptr) return {};
    std::optional<Box> all;
    for (const Stroke& stroke : figure->strokes) {
        if (const std::optional<Box> own = path_bounds(stroke.path, stroke.width))
            all = all.value_or(*own).joined_with(*own);
    }
    return all ? std::optional(figure->placement(*all)) : all;
}

}  // namespace mazebook

#include "plan/source_cache.h"

#include <fmt/format.h>

#include "plan/wording.h"

namespace mazebook {

std::string SourceCache::personalised(std::string_view text, const Packet& packet) const {
    return mazebook::personalised(text, spec_, &packet);
}

std::shared_ptr<const Silhouette> SourceCache::silhouette(const ShapeSource& source, const Packet& packet) {
    const auto quoted = [](const std::string& name) { return fmt::format("\"{}\"", name); };
    if (const auto* letters = std::get_if<ShapeText>(&source)) {
        const std::string text = personalised(letters->text, packet);
        std::shared_ptr<const Silhouette>& made = silhouettes_[{nullptr, text}];
        if (!made) made = std::make_shared<Silhouette>(quoted(text), images_.stencil(text, letters->place));
        return made;
    }
    const auto& picture = std::get<ImageSource>(source);
    const std::shared_ptr<const Image> image = images_.load(picture);
    std::shared_ptr<const Silhouette>& made = silhouettes_[{image.get(), ""}];
    if (!made)
        made = std::make_shared<Silhouette>(quoted(image->name), images_.stencil(*image, picture.place));
    return made;
}

PreparedKind SourceCache::prepared(const KindSpec& spec, const std::vector<std::string>& identity,
                                   const std::function<PreparedKind()>& make) {
    PreparedKind& made = kinds_[{&spec, identity}];
    if (!made.kind) made = make();
    return made;
}

}  // namespace mazebook

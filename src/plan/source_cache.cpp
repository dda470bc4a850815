#include "plan/source_cache.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "plan/wording.h"

namespace mazebook {

bool is_personal(const SectionSpec& section) {
    const auto personal = [](const ShapeSource& source) {
        const auto* letters = std::get_if<ShapeText>(&source);
        return letters != nullptr && names_pupil(letters->text);
    };
    const auto* spell = section.trail ? std::get_if<SpellTrail>(&*section.trail) : nullptr;
    const auto* list = section.trail ? std::get_if<ItemTrail>(&*section.trail) : nullptr;
    return std::ranges::any_of(section.shapes, personal) || std::ranges::any_of(section.reveals, personal) ||
           (spell != nullptr && std::ranges::any_of(spell->words, names_pupil)) ||
           (list != nullptr && std::ranges::any_of(list->items, names_pupil));
}

std::shared_ptr<const Silhouette> SourceCache::silhouette(const ShapeSource& source, const Packet& packet) {
    const auto quoted = [](const std::string& name) { return fmt::format("\"{}\"", name); };
    if (const auto* letters = std::get_if<ShapeText>(&source)) {
        const std::string text = personalised(letters->text, spec_, &packet);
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

std::shared_ptr<const Trail> SourceCache::trail(const SectionSpec& section, int turn, const Packet& packet) {
    const auto* spell = std::get_if<SpellTrail>(&*section.trail);
    const auto* list = std::get_if<ItemTrail>(&*section.trail);
    std::vector<std::string> texts;
    if (spell != nullptr) texts = {spell->words[turn % spell->words.size()]};
    if (list != nullptr) texts = list->items;
    for (std::string& text : texts) text = nfc(personalised(text, spec_, &packet));

    std::shared_ptr<const Trail>& made = trails_[{section.position, texts}];
    if (made) return made;
    if (spell != nullptr) {
        if (is_blank(texts[0]))
            throw Refusal(section.places.of("trail"), "a word to spell is empty",
                          "Give it a letter or more.");
        made = std::make_shared<Trail>(texts[0], typesetter_.graphemes(texts[0]));
    } else if (list != nullptr) {
        if (std::ranges::all_of(texts,
                                [&](const std::string& text) { return folded(text) == folded(texts[0]); })) {
            throw Refusal(section.places.of("trail"),
                          "a trail needs two different items, or a wrong turn has nothing to offer",
                          "Add an item.");
        }
        made = std::make_shared<Trail>(ItemTrail{texts});
    } else {
        made = std::make_shared<Trail>(std::get<CountTrail>(*section.trail));
    }
    return made;
}

}  // namespace mazebook

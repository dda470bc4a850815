#include "plan/kinds/trail.h"

#include <algorithm>

#include "base/text.h"
#include "paint/kinds/trail.h"
#include "plan/combinations.h"
#include "plan/source_cache.h"

namespace mazebook {

void TrailSpec::check(const SectionSpec& section, Faults& faults) const {
    require_ends(section, "trail", faults);
    if (section.options.loops == 0) return;
    faults.error(section.places.of("loops"),
                 "loops cannot go with a trail: there would be other ways to the finish, through the decoys",
                 "Remove loops; or, if it comes from defaults, write loops: 0% in this section.");
}

PreparedKind TrailSpec::prepare(int turn, const Packet& packet, SourceCache& sources) const {
    std::vector<std::string> texts;
    if (const auto* spell = std::get_if<SpellTrail>(&source_))
        texts = {spell->words[turn % spell->words.size()]};
    if (const auto* list = std::get_if<ItemTrail>(&source_)) texts = list->items;
    for (std::string& text : texts) text = nfc(sources.personalised(text, packet));
    return sources.prepared(*this, texts, [&] {
        const std::shared_ptr<const Trail> trail = trail_of(texts, sources);
        return PreparedKind{trail, trail_painter(trail)};
    });
}

std::vector<PlacedText> TrailSpec::texts() const {
    const auto* spell = std::get_if<SpellTrail>(&source_);
    const auto* list = std::get_if<ItemTrail>(&source_);
    std::vector<PlacedText> placed;
    if (spell == nullptr && list == nullptr) return placed;
    for (const std::string& text : spell != nullptr ? spell->words : list->items)
        placed.push_back({text, place_});
    return placed;
}

std::size_t TrailSpec::turns() const {
    const auto* spell = std::get_if<SpellTrail>(&source_);
    return spell != nullptr ? spell->words.size() : 0;
}

std::shared_ptr<const Trail> TrailSpec::trail_of(const std::vector<std::string>& texts,
                                                 const SourceCache& sources) const {
    if (const auto* count = std::get_if<CountTrail>(&source_)) return std::make_shared<Trail>(*count);
    if (std::holds_alternative<SpellTrail>(source_)) {
        if (is_blank(texts[0]))
            throw Refusal(place_, "a word to spell is empty", "Give it a letter or more.");
        return std::make_shared<Trail>(texts[0], sources.typesetter().graphemes(texts[0]));
    }
    if (std::ranges::all_of(texts,
                            [&](const std::string& text) { return folded(text) == folded(texts[0]); })) {
        throw Refusal(place_, "a trail needs two different items, or a wrong turn has nothing to offer",
                      "Add an item.");
    }
    return std::make_shared<Trail>(ItemTrail{texts});
}

}  // namespace mazebook

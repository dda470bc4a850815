#include "keys/kinds/trail.h"

#include <fmt/format.h>

#include "base/spelling.h"
#include "base/text.h"
#include "keys/records.h"
#include "keys/values.h"
#include "plan/kinds/trail.h"

namespace mazebook {
namespace {

constexpr int kMostLabels = 1'000;
constexpr int kLargestStep = 10'000;
constexpr int kLargestStart = 1'000'000;

struct Spelling {
    SpellTrail trail;
    bool is_from_file = false;
};

struct TrailKeys {
    Spelling spell;
    CountTrail count;
    ItemTrail items;
};

Reader<std::string> spelling_word_value() {
    const Reader<std::string> name = name_value();
    return {name.form, [name](const Node& node, Reading& reading) {
                std::string word = name.read(node, reading);
                if (word.find_first_of(",;") == std::string::npos) return word;
                throw Refusal(node.place, fmt::format("{} would be spelt as one word", in_quotes(word)),
                              "Put brackets around a list of words: [owl, badger]");
            }};
}

Reader<Spelling> spell_value() {
    const auto typed = one_or_more(spelling_word_value(), "a word, or a list of words");
    const auto in_file = records_value(RecordsKind::words);
    return {either_form({typed.form, in_file.form}, "a word, a list of words, or `{file: words.csv}`"),
            [=](const Node& node, Reading& reading) {
                if (!node.is_map()) return Spelling{{typed.read(node, reading)}};
                Spelling spelling{.is_from_file = true};
                for (const Record& record : in_file.read(node, reading))
                    spelling.trail.words.push_back(record.values[0]);
                return spelling;
            }};
}

Reader<std::vector<std::string>> items_value() {
    const Form form =
        list_form(name_value().form, fmt::format("a list of 2 to {} items", with_commas(kMostLabels)));
    return {form, [form, items = one_or_more(name_value(), {})](const Node& node, Reading& reading) {
                if (!node.is_list() || node.children.size() < 2 || node.children.size() > kMostLabels) {
                    throw wrong_value(node, form);
                }
                return items.read(node, reading);
            }};
}

Group<TrailKeys> trail_keys() {
    Group<TrailKeys> group("`{spell: [owl, badger]}`, `{count_by: 3}` or `{items: [Mon, Tue, Wed]}`",
                           "trail");
    group.add(&TrailKeys::spell, spell_value(),
              {"spell", "The route spells a word. Each maze takes the next one", "", "[owl, badger]"});
    group.add(within(&TrailKeys::count, &CountTrail::step), whole_value(1, kLargestStep),
              {"count_by", "The route counts up in steps of this", "", "3"});
    group.add(within(&TrailKeys::count, &CountTrail::from), whole_value(0, kLargestStart),
              {"from", "With `count_by`: the first number", "The same as `count_by`", "30"});
    group.add(within(&TrailKeys::count, &CountTrail::steps), whole_value(2, kMostLabels),
              {"steps", "With `count_by`: how many numbers lie on the route",
               std::to_string(CountTrail{}.steps), "12"});
    group.add(within(&TrailKeys::items, &ItemTrail::items), items_value(),
              {"items", "The route passes these, in order", "", "[Mon, Tue, Wed]"});
    return group;
}

TrailSource chosen_trail(TrailKeys trail, const Places& places) {
    const bool counts = places.given("count_by");
    for (const char* key : {"from", "steps"}) {
        if (counts || !places.given(key)) continue;
        throw Refusal(places.of(key),
                      fmt::format("\"{}\" goes with \"count_by\", which this trail does not have", key),
                      "Remove it, or count instead: {count_by: 3, from: 30, steps: 12}");
    }
    if (places.keys.count("spell") + places.keys.count("count_by") + places.keys.count("items") != 1) {
        throw Refusal(places.whole, R"(a trail needs exactly one of "spell", "count_by" and "items")",
                      "For more than one kind of trail, make a section for each.");
    }
    if (places.given("spell")) return trail.spell.trail;
    if (!counts) return trail.items;
    if (!places.given("from")) trail.count.from = trail.count.step;
    return trail.count;
}

}  // namespace

Reader<std::shared_ptr<const KindSpec>> trail_value() {
    const Group<TrailKeys> group = trail_keys();
    return {group.form(), [group](const Node& node, Reading& reading) {
                if (!node.is_map()) throw wrong_value(node, group.form());
                TrailKeys trail;
                const KeysRead keys = group.read(node, trail, reading);
                const bool sets_count = trail.spell.is_from_file;
                return keys.clean ? std::make_shared<TrailSpec>(chosen_trail(std::move(trail), keys.places),
                                                                node.place, sets_count)
                                  : nullptr;
            }};
}

}  // namespace mazebook

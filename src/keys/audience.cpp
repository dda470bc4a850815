#include "keys/audience.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.h"
#include "base/suggest.h"
#include "base/text.h"
#include "keys/class_set.h"
#include "keys/records.h"

namespace mazebook {
namespace {

constexpr const char* kEveryone = "everyone";

Reader<std::vector<Mention>> audience_value() {
    return or_word<std::vector<Mention>>(
        one_or_more(mention_value(), "a group or a pupil, or a list of them"), kEveryone);
}

struct Audience {
    std::vector<bool> pupils;  // by place in the class
    std::vector<bool> named;   // those who are named by themselves
};

void add_to_audience(Audience& audience, const Mention& mention, const ClassSpec& class_set,
                     const PupilIndex& index, Faults& faults) {
    const auto group = std::ranges::find(class_set.groups, name_key(mention.name), name_key);
    if (group != class_set.groups.end()) {
        for (std::size_t at = 0; at < class_set.pupils.size(); ++at) {
            if (class_set.pupils[at].group == *group) audience.pupils[at] = true;
        }
        if (index.with_whole_name(mention.name).empty()) return;
        faults.warn(mention.place,
                    fmt::format("{} is a pupil too, but here it means the group", in_quotes(mention.name)),
                    "To tell them apart, rename the group.");
        return;
    }
    if (!index.called(mention.name).empty()) {
        const std::size_t pupil = index.only(mention);
        audience.pupils[pupil] = audience.named[pupil] = true;
        return;
    }
    if (warn_if_left_out(*class_set.list, mention, faults)) return;
    std::vector<std::string> choices = index.names();
    choices.insert(choices.begin(), class_set.groups.begin(), class_set.groups.end());
    constexpr std::size_t kMostListed = 20;
    throw Refusal(mention.place,
                  fmt::format("there is no group or pupil {} in the class", in_quotes(mention.name)),
                  did_you_mean(mention.name, choices) +
                      (class_set.groups.empty() ? R"(The class has no groups: give it the key "groups".)"
                       : class_set.groups.size() > kMostListed
                           ? "`mazebook pupils` shows each pupil's group."
                           : fmt::format("The groups are {}.", listed(class_set.groups))));
}

// Empty for everyone.
Audience audience_of(const Node* node, Reading& reading) {
    if (node == nullptr || node->is_empty()) return {};
    const std::vector<Mention> mentions = audience_value().read(*node, reading);
    if (mentions.empty() || !reading.class_known) return {};
    if (reading.class_set == nullptr) {
        throw Refusal(node->place, R"("for" names groups or pupils, but there is no "class")",
                      R"(Add one, as in "class: {file: year4.csv, groups: Group}", or remove "for".)");
    }
    const ClassSpec& class_set = *reading.class_set;
    const PupilIndex index(class_set.pupils);
    const std::vector<bool> nobody(class_set.pupils.size());
    Audience audience{nobody, nobody};
    bool sound = true;
    for (const Mention& mention : mentions)
        sound &=
            reading.attempt([&] { add_to_audience(audience, mention, class_set, index, reading.faults); });
    if (audience.pupils != nobody) return audience;
    if (sound)
        reading.faults.error(node->place, "this section is for nobody",
                             "Name someone who is in the class, or remove it.");
    return {};
}

// In the order of the class, with "" for those who have none.
std::vector<std::string> groups_in(const Audience& audience, const ClassSpec* class_set) {
    if (class_set == nullptr) return {""};
    std::vector<std::string> groups;
    std::set<std::string_view> seen;
    for (std::size_t at = 0; at < class_set->pupils.size(); ++at) {
        const std::string& group = class_set->pupils[at].group;
        if ((audience.pupils.empty() || audience.pupils[at]) && seen.insert(group).second)
            groups.push_back(group);
    }
    return groups;
}

std::vector<bool> in_group(std::vector<bool> pupils, const std::string& group, const ClassSpec& class_set) {
    pupils.resize(class_set.pupils.size(), true);
    for (std::size_t at = 0; at < pupils.size(); ++at)
        pupils[at] = pupils[at] && class_set.pupils[at].group == group;
    return pupils;
}

void warn_of_no_records(const Place& place, const std::string& group, Reading& reading) {
    const RecordFiles& wanted = reading.records;
    const std::string whom = !wanted.differs_by_group ? ""
                             : group.empty()          ? "pupils in no group"
                                                      : "the group " + in_quotes(group);
    const std::string book =
        wanted.book.empty() ? (whom.empty() ? "book 1" : "") : "the book " + in_quotes(wanted.book);
    reading.faults.warn(place,
                        fmt::format("this file has no row for {}, so the section is left out there",
                                    joined({whom, book}, " in ")),
                        R"(Add some rows. Or say who gets the section with "for".)");
}

}  // namespace

Form audience_form() { return audience_value().form; }

std::vector<SectionSpec> read_for_audience(const Node* audience_node, Reading& reading,
                                           const std::function<std::optional<SectionSpec>()>& read) {
    Audience audience;
    reading.attempt([&] { audience = audience_of(audience_node, reading); });
    std::vector<SectionSpec> sections;
    RecordFiles& records = reading.records;
    records.differs_by_group = false;
    const KeyInfo* const outer_key = reading.key;
    for (const std::string& group : groups_in(audience, reading.class_set)) {
        if (reading.class_known) records.group = group;
        std::optional<SectionSpec> section;
        reading.attempt([&] {
            try {
                section = read();
            } catch (const NoRecords& none) {
                reading.key = outer_key;
                warn_of_no_records(none.place, group, reading);
            }
        });
        if (section) {
            const bool is_split = records.differs_by_group && reading.class_set != nullptr;
            section->audience =
                is_split ? in_group(audience.pupils, group, *reading.class_set) : audience.pupils;
            section->named_singly = audience.named;
            sections.push_back(std::move(*section));
        }
        if (!records.differs_by_group) break;
    }
    records.group.reset();
    return sections;
}

void require_mazes_for_everyone(const BookSpec& book) {
    constexpr std::size_t kMostNamed = 5;
    const std::string in_book = book.series_name.empty() ? "" : " in the book " + in_quotes(book.series_name);
    if (book.sections.empty()) {
        throw Refusal(book.places.of("sections"), "there are no mazes" + in_book,
                      "Add rows for it to the file, or a section that needs none.");
    }
    if (!book.class_set) return;
    std::vector<std::string> without;
    const std::vector<Pupil>& pupils = book.class_set->pupils;
    for (std::size_t at = 0; at < pupils.size(); ++at) {
        if (std::ranges::any_of(book.sections,
                                [&](const SectionSpec& section) { return section.is_for(at); }))
            continue;
        without.push_back(pupils[at].name.empty() ? fmt::format("packet {}", at + 1) : pupils[at].name);
    }
    if (without.empty()) return;
    const std::size_t count = without.size();
    if (count > kMostNamed) {
        without.resize(kMostNamed - 1);
        without.push_back(fmt::format("{} more", count - without.size()));
    }
    throw Refusal(book.places.of("sections"),
                  fmt::format("{} {} no mazes{}", listed(without), count == 1 ? "has" : "have", in_book),
                  R"(Add them or their group to the "for" of a section, or add a section for everyone. )"
                  "`mazebook pupils` shows each pupil's group.");
}

}  // namespace mazebook

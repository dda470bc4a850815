#include "keys/audience.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/pattern.h"
#include "base/scalars.h"
#include "base/spelling.h"
#include "base/suggest.h"
#include "base/text.h"
#include "keys/class_set.h"
#include "keys/records.h"
#include "tables/vocabulary.h"

namespace mazebook {
namespace {

constexpr const char* kEveryone = "everyone";

Reader<std::vector<Mention>> audience_value() {
    return or_word<std::vector<Mention>>(
        one_or_more(mention_value(), "a group or a pupil, or a list of them"), kEveryone);
}

std::string digits_of(const std::string& name) {
    static const Pattern other(R"(\PN)");
    return other.replaced(name, "");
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
    if (std::ranges::count(class_set.other_groups, name_key(mention.name), name_key) > 0) return;
    // Among the groups 1 and 2, "3" is a group that is missing and not the third pupil.
    const bool may_be_number = std::ranges::all_of(class_set.groups, &std::string::empty, digits_of);
    if (!(may_be_number || !parse_whole(mention.name) ? index.called(mention.name)
                                                      : index.named(mention.name))
             .empty()) {
        const std::size_t pupil = index.only(mention);
        audience.pupils[pupil] = audience.named[pupil] = true;
        return;
    }
    if (warn_if_left_out(*class_set.list, mention, faults)) return;
    std::vector<std::string> choices = index.names();
    choices.insert(choices.begin(), class_set.groups.begin(), class_set.groups.end());
    constexpr std::size_t kMostListed = 20;
    throw Refusal(unknown_choice(
        mention.place, fmt::format("there is no group or pupil {} in the class", in_quotes(mention.name)),
        mention.name, choices,
        (class_set.groups.empty() ? R"(The class has no groups: give it the key "groups".)"
         : class_set.groups.size() > kMostListed
             ? "`mazebook pupils` shows each pupil's group."
             : fmt::format("The groups are {}.", listed(class_set.groups)))));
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
    // In a class that changes, they may be in another book.
    if (audience.pupils != nobody || (sound && !class_set.other_groups.empty())) return audience;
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
    reading.faults.add({Severity::warning,
                        place,
                        fmt::format("this file has no row for {}, so the section is left out there",
                                    joined({whom, book}, " in ")),
                        R"(Add some rows. Or say who gets the section with "for".)",
                        "no-rows",
                        {{"book", wanted.book}, {"group", wanted.differs_by_group ? group : ""}}});
}

std::string label_of(const ClassSpec& class_set, std::size_t pupil) {
    const std::string& name = class_set.pupils[pupil].name;
    return name.empty() ? fmt::format("packet {}", pupil + 1) : name;
}

// "Amina has", "Amina, Ben, Mai, Noah and 3 more have"
std::string pupils_have(const ClassSpec& class_set, const std::vector<std::size_t>& pupils) {
    constexpr std::size_t kMostNamed = 5;
    const std::size_t named = pupils.size() > kMostNamed ? kMostNamed - 1 : pupils.size();
    std::vector<std::string> names;
    names.reserve(named + 1);
    for (std::size_t at = 0; at < named; ++at) names.push_back(label_of(class_set, pupils[at]));
    if (named < pupils.size()) names.push_back(fmt::format("{} more", pupils.size() - named));
    return listed(names) + (pupils.size() == 1 ? " has" : " have");
}

// "Owl" beside "Owls"; or "Bleu", with a pupil or two, beside "Blue". But not "Set A" beside "Set B".
bool seem_one_group(const std::string& one, std::size_t size, const std::string& other,
                    std::size_t other_size) {
    static const Pattern lettered(R"((?:^|[\s\pN])\pL$|\b[IVX]+$)");
    const std::string a = bare_word(one);
    const std::string b = bare_word(other);
    if (a.empty() || b.empty() || a == b) return !a.empty() && a == b && squashed(one) == squashed(other);
    if (digits_of(one) != digits_of(other) || lettered.found_in(one) || lettered.found_in(other))
        return false;
    if (a.starts_with(b) || b.starts_with(a)) return true;
    const bool is_stray =
        std::min(size, other_size) <= std::max<std::size_t>(1, std::max(size, other_size) / 3);
    return is_stray && nearest_choice(a, {b}).has_value();
}

// Where the pupil's group is written.
Place place_of_group(const ClassSpec& class_set, std::size_t pupil) {
    for (const ListRow& row : class_set.list->rows) {
        if (row.left_out.empty() && pupil-- == 0 && !class_set.list->file.empty())
            return row_place(class_set.list->file, row.line);
    }
    return class_set.places.of("groups");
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

void require_mazes_for_everyone(const BookSpec& book, std::size_t sections_written) {
    constexpr std::size_t kMostOffered = 3;
    std::vector<Remedy> remedies;
    for (std::size_t section = 1; section <= std::min(sections_written, kMostOffered); ++section) {
        for (const auto& [key, value] : {std::pair{"for", "everyone"}, std::pair{"when", "always"}}) {
            remedies.push_back({{Change::Scope::book, fmt::format("sections.{}.{}", section, key), value},
                                fmt::format("Give section {} {}: {}", section, key, value)});
        }
    }
    const std::string in_book = book.series_name.empty() ? "" : " in the book " + in_quotes(book.series_name);
    const auto no_mazes = [&](std::string message, std::string hint, std::vector<std::string> pupils) {
        return Refusal({Severity::error,
                        book.places.of("sections"),
                        std::move(message),
                        std::move(hint),
                        "no-mazes",
                        {{"book", book.series_name}, {"pupils", std::move(pupils)}},
                        remedies});
    };
    if (book.sections.empty()) {
        throw no_mazes(
            "there are no mazes" + in_book,
            R"(Add rows for it to the file, or a section that needs none. Check each section's "when".)", {});
    }
    if (!book.class_set) return;
    std::vector<std::size_t> without;
    const std::vector<Pupil>& pupils = book.class_set->pupils;
    for (std::size_t at = 0; at < pupils.size(); ++at) {
        if (std::ranges::any_of(book.sections,
                                [&](const SectionSpec& section) { return section.is_for(at); }))
            continue;
        without.push_back(at);
    }
    if (without.empty()) return;
    std::vector<std::string> names(without.size());
    std::ranges::transform(without, names.begin(),
                           [&](std::size_t at) { return label_of(*book.class_set, at); });
    throw no_mazes(fmt::format("{} no mazes{}", pupils_have(*book.class_set, without), in_book),
                   R"(Add them or their group to the "for" of a section, or add a section for everyone. )"
                   "`mazebook pupils` shows each pupil's group.",
                   std::move(names));
}

void warn_of_stray_pupils(const BookSpec& book, Faults& faults) {
    constexpr std::size_t kMostGroupsCompared = 100;
    if (!book.class_set) return;
    const ClassSpec& class_set = *book.class_set;
    std::map<std::string, std::size_t> sizes;
    std::set<std::string> named;                             // the groups that some `for` names
    std::map<std::string, std::vector<std::size_t>> strays;  // by group, the pupils whom none reaches
    for (std::size_t at = 0; at < class_set.pupils.size(); ++at) {
        const std::string& group = class_set.pupils[at].group;
        ++sizes[group];
        bool is_reached = false;
        for (const SectionSpec& section : book.sections) {
            if (section.named_singly.empty() || !section.is_for(at)) continue;
            is_reached = true;
            if (!section.named_singly[at]) named.insert(group);
        }
        if (!is_reached) strays[group].push_back(at);
    }
    if (named.empty()) return;
    // Where most pupils have no group, the one group that there is picks out a few for more work.
    const bool picks_a_few = 2 * sizes[""] > class_set.pupils.size() && class_set.groups.size() == 1;
    for (const auto& [group, pupils] : strays) {
        const Place place = place_of_group(class_set, pupils.front());
        if (group.empty() && !picks_a_few) {
            faults.warn(place,
                        fmt::format(R"({} no group, and so none of the sections with a "for")",
                                    pupils_have(class_set, pupils)),
                        R"(Give them one. A group that no "for" names gets only the sections for everyone.)");
        }
        if (sizes.size() > kMostGroupsCompared) return;
        for (const std::string& other : named) {
            if (!seem_one_group(group, sizes[group], other, sizes[other])) continue;
            faults.warn(place,
                        fmt::format("{} the group {}, and so none of the sections for {}",
                                    pupils_have(class_set, pupils), in_quotes(group), in_quotes(other)),
                        "If these are one group, spell them alike. If not, rename one.");
        }
    }
}

}  // namespace mazebook

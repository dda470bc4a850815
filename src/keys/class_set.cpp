#include "keys/class_set.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/limits.h"
#include "base/paths.h"
#include "base/scalars.h"
#include "base/spelling.h"
#include "base/text.h"
#include "keys/class_changes.h"
#include "keys/records.h"
#include "keys/values/plain.h"

namespace mazebook {
namespace {

constexpr std::array kFileKeys{"column", "sheet", "encoding"};

struct GroupsKey {
    std::string column;
    ByName<std::vector<Mention>> members;
};

struct ClassKeys {
    ClassSpec spec;
    std::vector<Mention> listed;  // with no names, for a number of packets
    TableFile source;
    std::vector<std::string> columns;
    NameOrder name_order = NameOrder::as_written;
    GroupsKey groups;
    ByName<std::string> called;
    std::vector<Mention> keep;
    std::vector<Mention> leave_out;
    ByName<double> adjust;
    std::vector<ClassChange> changes;
};

Reader<std::vector<Mention>> pupils_value() {
    const Reader<int> number = count_value(limits::kPupils, "pupils");
    const Reader<Mention> pupil{name_value().form, [](const Node& node, Reading& reading) {
                                    Mention typed = mention_value().read(node, reading);
                                    require_one_name(typed.name, node.place);
                                    return typed;
                                }};
    const auto names = one_or_more(pupil, "a list of names");
    const Form form =
        either_form({list_form(name_value().form), number.form}, "a list of names, or a number of packets");
    return {form, [=](const Node& node, Reading& reading) {
                if (parse_number(node.text) || parse_whole(node.text))
                    return std::vector<Mention>(number.read(node, reading));
                if (!node.is_list()) {
                    throw wrong_value(
                        node, form,
                        "Put brackets around the names: [Amina, Ben]. A class list goes under \"file\".");
                }
                if (std::ssize(node.children) > limits::kPupils) throw too_many_pupils(node.key_place);
                return names.read(node, reading);
            }};
}

Reader<std::vector<std::string>> columns_value() {
    static constexpr std::size_t kMostColumns = 4;
    const auto columns =
        one_or_more(name_value(), "a header, or a column's number; or a list, given name first");
    return {columns.form, [columns](const Node& node, Reading& reading) {
                if (node.children.size() > kMostColumns) {
                    throw Refusal(node.place,
                                  fmt::format("a name can be made from at most {} columns", kMostColumns));
                }
                return columns.read(node, reading);
            }};
}

Reader<GroupsKey> groups_value() {
    const std::string wording =
        "the header of a column; or groups with their pupils, such as `{Red: [Amina, Ben], Blue: [Mai]}`";
    const auto members = by_name_value(mentions_value(), wording);
    const Form form = either_form({name_value().form, members.form}, wording);
    return {form, [=](const Node& node, Reading& reading) {
                if (node.is_list()) throw wrong_value(node, form);
                if (node.is_map()) return GroupsKey{.members = members.read(node, reading)};
                return node.says("none") ? GroupsKey{}
                                         : GroupsKey{.column = name_value().read(node, reading)};
            }};
}

const Group<ClassKeys>& class_keys() {
    static const Group<ClassKeys> keys = [] {
        const auto corrections = or_word<std::vector<Mention>>(
            one_or_more(mention_value(), "a name or a row's number, or a list of them"), "none");
        Group<ClassKeys> group("a class, such as `{pupils: [Amina, Ben]}` or `{file: year4.csv}`", "class");
        group.add(&ClassKeys::listed, pupils_value(),
                  {"pupils", "Who gets a packet. With a number, the packets have blank name lines", "",
                   "[Amina, Ben, Mai]"});
        add_table_keys(group, &ClassKeys::source,
                       "In place of `pupils`: a class list, as plain text, CSV, .xlsx or .ods", "year4.csv");
        group.add(&ClassKeys::columns, columns_value(),
                  {"column", "Where the names are in `file`", "Found from the headers", "Name"});
        group.add(&ClassKeys::groups, groups_value(),
                  {"groups", "The groups that a section's `for` may name. Nothing on a pupil's pages says so",
                   "None", "Group"});
        group.add(
            &ClassKeys::name_order,
            choice_value<NameOrder>({"order of names", "orders"}, {{"given-first", NameOrder::given_first},
                                                                   {"family-first", NameOrder::family_first},
                                                                   {"most-lines", NameOrder::most_lines},
                                                                   {"as-written", NameOrder::as_written}}),
            {"name_order", "Which name comes first, where no header or comma says",
             "`as-written`; in version 1, `most-lines`", "family-first"});
        group.add(&ClassKeys::called,
                  by_name_value(name_value(),
                                "pupils with what they are called, such as `{Mary Ann Lee: Mary Ann}`"),
                  {"called", "What `$name` stands for, where the guess is wrong", "The given name",
                   "{Mary Ann Lee: Mary Ann}"});
        group.add(&ClassKeys::leave_out, corrections,
                  {"leave_out", "Pupils who get no packet", "None", "[Tom Hale]"});
        group.add(
            &ClassKeys::keep, corrections,
            {"keep", "Rows of `file` that are pupils, though they would be left out", "None", "[Max Marks]"});
        group.add(&ClassKeys::adjust,
                  by_name_value(number_value(-9, 9),
                                "pupils with the levels to add, such as `{Amina: +1, Ben: -2}`"),
                  {"adjust",
                   "Moves a pupil's levels, stopping at 1 and at 10, or at 12 in a section above 10. Nothing "
                   "on their pages says so",
                   "None", "{Amina: +1}"});
        group.add(within(&ClassKeys::spec, &ClassSpec::same_mazes), flag_value(),
                  {"same_mazes",
                   "Gives everyone in a group who is not adjusted the same mazes, and the teacher one key",
                   "`false`", "true"});
        group.add(&ClassKeys::changes, class_changes_value(),
                  {"changes", "Who joins, leaves or moves to another group, from one book of a series on",
                   "None", "[{from: 2, leave: [Ben]}]"});
        return group;
    }();
    return keys;
}

void require_one_source(const Places& places) {
    if (places.given("pupils") && places.given("file")) {
        throw Refusal(places.of("file"), R"(a class has either "pupils" or a "file", not both)",
                      "Remove one of them.");
    }
    if (!places.given("pupils") && !places.given("file")) {
        throw Refusal(places.whole, R"(a class needs "pupils" or a "file")",
                      "Write \"pupils: [Amina, Ben]\" or \"file: year4.csv\" under it, indented.");
    }
}

void refuse_keys_without_use(const ClassKeys& keys, Faults& faults) {
    const Places& places = keys.spec.places;
    const auto refuse = [&](const char* key, std::string_view needs) {
        if (places.given(key))
            faults.error(places.of(key),
                         fmt::format(R"("{}" goes with {}, and this class has none)", key, needs),
                         "Remove it.");
    };
    for (const char* key : kFileKeys) refuse(key, R"("file")");
    if (!keys.keep.empty()) refuse("keep", R"("file")");
    if (!keys.groups.column.empty()) {
        faults.error(places.of("groups"), R"(a column of groups goes with "file", and this class has none)",
                     "List each group's pupils: {Red: [Amina, Ben], Blue: [Mai]}");
    }
    if (keys.listed.empty() || !keys.listed.front().name.empty()) return;
    for (const char* key : {"name_order", "called"}) refuse(key, "pupils' names");
    if (!keys.leave_out.empty()) refuse("leave_out", "pupils' names");
}

// The names in the config itself. Capitals there have never turned a name round unasked.
ClassList listed_class(const ClassKeys& keys, Faults& faults) {
    std::vector<std::string> names;
    names.reserve(keys.listed.size());
    for (const Mention& mention : keys.listed) names.push_back(mention.name);
    const bool by_capitals = most_open_in_capitals(names);
    const Places& places = keys.spec.places;
    if (by_capitals && keys.name_order == NameOrder::as_written)
        faults.add(unturned_names(names, places.of("pupils")));
    const bool turns = by_capitals && keys.name_order == NameOrder::most_lines && places.given("name_order");
    ClassList list;
    for (const std::string& name : names) {
        list.rows.push_back({.line = static_cast<int>(list.rows.size()) + 1,
                             .text = name,
                             .pupil = turns && opens_in_capitals(name) ? pupil_turned_round(name)
                                                                       : pupil_called(name, keys.name_order),
                             .is_person = true});
    }
    if (names.front().empty()) return list;
    correct_class_list(list, {}, keys.leave_out, faults);
    if (list.pupils().empty())
        throw Refusal(places.of("leave_out"), "this leaves no pupils in the class", "Keep at least one.");
    return list;
}

ClassList class_in_file(const ClassKeys& keys, Reading& reading) {
    const TableFile& source = keys.source;
    const std::string bytes =
        reading.files->read(source.file, "class list", limits::kClassListBytes, source.places.of("file"));
    ClassList list =
        read_class_list(bytes, {source, keys.columns, keys.groups.column, keys.name_order}, reading.faults);
    correct_class_list(list, keys.keep, keys.leave_out, reading.faults);
    return list;
}

std::vector<std::string> reading_of_file(const ClassKeys& keys) {
    std::vector<std::string> parts{path_text(keys.source.file),
                                   keys.source.encoding,
                                   keys.source.sheet,
                                   keys.groups.column,
                                   std::to_string(static_cast<int>(keys.name_order)),
                                   joined(keys.columns, "\n")};
    for (const auto* mentions : {&keys.keep, &keys.leave_out}) {
        parts.emplace_back();
        for (const Mention& mention : *mentions) parts.push_back(mention.name);
    }
    return parts;
}

// Sets something of each pupil that a key names, which it may do only once.
class PupilSetter {
public:
    // `twice` completes "Amina is ...".
    PupilSetter(ClassSpec& spec, Reading& reading, const char* twice)
        : spec_(&spec), reading_(&reading), twice_(twice) {}

    template <class T>
    void set(const Mention& mention, T Pupil::* field, const T& value) {
        if (!index_) index_.emplace(spec_->pupils);
        reading_->attempt([&] {
            const ClassList& list = *spec_->list;
            if (index_->called(mention.name).empty()) {
                // A file changes without its config. Where the config lists the pupils, this is a slip.
                if (!list.file.empty()) return warn_of_no_pupil(list, *index_, mention, reading_->faults);
                if (warn_if_left_out(list, mention, reading_->faults)) return;
            }
            const std::size_t pupil = index_->only(mention);
            if (!done_.insert(pupil).second)
                throw Refusal(mention.place, fmt::format("{} is {}", in_quotes(mention.name), twice_),
                              "Keep one of them.");
            spec_->pupils[pupil].*field = value;
        });
    }

private:
    ClassSpec* spec_;
    Reading* reading_;
    const char* twice_;
    std::optional<PupilIndex> index_;
    std::set<std::size_t> done_;
};

// "red" and "Red" are one group, spelt as it is first.
void gather_groups(ClassSpec& spec) {
    std::map<std::string, std::string> spellings;
    for (Pupil& pupil : spec.pupils) {
        if (pupil.group.empty()) continue;
        const auto [known, is_new] = spellings.try_emplace(name_key(pupil.group), pupil.group);
        pupil.group = known->second;
        if (is_new) spec.groups.push_back(pupil.group);
    }
}

void describe_pupils(ClassKeys& keys, Reading& reading) {
    ClassSpec& spec = keys.spec;
    PupilSetter called(spec, reading, "named twice here");
    for (const auto& [mention, name] : keys.called) {
        if (!name.empty()) called.set(mention, &Pupil::given_name, name);
    }
    PupilSetter grouped(spec, reading, "in the groups twice");
    for (const auto& [group, members] : keys.groups.members) {
        for (const Mention& member : members) grouped.set(member, &Pupil::group, group.name);
    }
    PupilSetter adjusted(spec, reading, "adjusted twice");
    for (const auto& [mention, levels] : keys.adjust) adjusted.set(mention, &Pupil::adjust, levels);
    if (!keys.changes.empty()) apply_changes(keys.changes, spec, reading);
    gather_groups(spec);
    if (keys.groups.column.empty() || !spec.groups.empty() || spec.list->file.empty()) return;
    reading.faults.error(spec.places.of("groups"), "this column is empty beside every pupil",
                         R"(Fill it in, name another, or remove "groups".)");
}

}  // namespace

const Form& class_form() { return class_keys().form(); }

Reader<Mention> mention_value() {
    return {name_value().form, [](const Node& node, Reading& reading) {
                return Mention{name_value().read(node, reading), node.place};
            }};
}

Reader<std::vector<Mention>> mentions_value() {
    return one_or_more(mention_value(), "a name, or a list of names");
}

void drop_other_pupils(Node& class_keys, std::string_view key) {
    if (squashed(key) == "file") class_keys.erase("pupils");
    if (squashed(key) != "pupils") return;
    for (const char* file_key : kFileKeys) class_keys.erase(file_key);
    for (const char* file_key : {"file", "keep"}) class_keys.erase(file_key);
    if (const Node* groups = class_keys.find("groups"); groups != nullptr && groups->is_scalar())
        class_keys.erase("groups");
}

std::optional<ClassSpec> ClassLoader::load(const Node& node, Reading& reading) {
    refused_.reset();
    if (!node.is_map()) {
        const bool may_be_a_name = node.is_scalar() && !looks_like_file(node.text) && !parse_whole(node.text);
        throw wrong_value(node, class_form(),
                          may_be_a_name
                              ? R"(To print the name of a class, put it in "subtitle" or "author".)"
                              : R"(Put "pupils:" or "file:" on the line under "class:", indented.)");
    }
    ClassKeys keys{.name_order = reading.version->name_order};
    const KeysRead read = class_keys().read(node, keys, reading);
    const Places& places = keys.spec.places = keys.source.places = read.places;
    if (!read.all_known && !places.given("pupils") && !places.given("file")) return std::nullopt;
    require_one_source(places);
    for (const char* key : {"pupils", "file", "column", "sheet", "encoding", "groups"}) {
        if (read.faulty.contains(key)) return std::nullopt;
    }

    if (places.given("file")) {
        std::shared_ptr<const ClassList>& list = lists_[reading_of_file(keys)];
        if (!list) {
            refused_ = std::make_shared<ClassList>(class_in_file(keys, reading));
            check_class_list(*refused_, places, reading.faults);
            list = std::exchange(refused_, nullptr);
        }
        keys.spec.list = list;
    } else {
        refuse_keys_without_use(keys, reading.faults);
        if (keys.listed.empty() || !keys.groups.column.empty()) return std::nullopt;
        keys.spec.list = std::make_shared<ClassList>(listed_class(keys, reading.faults));
    }
    keys.spec.pupils = keys.spec.list->pupils();
    describe_pupils(keys, reading);
    return std::move(keys.spec);
}

}  // namespace mazebook

#include "keys/class_set.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.h"
#include "base/limits.h"
#include "base/pattern.h"
#include "base/scalars.h"
#include "base/spelling.h"
#include "base/suggest.h"
#include "base/text.h"
#include "keys/values.h"
#include "roster/class_list.h"
#include "roster/pupil_names.h"

namespace mazebook {
namespace {

struct Adjustment {
    std::string name;
    Place place;
    double levels = 0;
};

struct ClassKeys {
    ClassSpec spec;
    ClassListRequest list;
    std::vector<Adjustment> adjustments;
};

Reader<Pupil> pupil_value() {
    const Reader<std::string> name = name_value();
    return {name.form, [name](const Node& node, Reading& reading) {
                const std::string typed = name.read(node, reading);
                require_one_name(typed, node.place);
                return pupil_called(typed);
            }};
}

Reader<std::vector<Pupil>> pupils_value() {
    const Reader<int> number = count_value(limits::kPupils, "pupils");
    const auto names = one_or_more(pupil_value(), "a list of names");
    const Form form =
        either_form({list_form(name_value().form), number.form}, "a list of names, or a number of packets");
    return {form, [=](const Node& node, Reading& reading) {
                if (parse_number(node.text) || parse_whole(node.text))
                    return std::vector<Pupil>(number.read(node, reading));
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

Reader<std::vector<Adjustment>> adjust_value() {
    const Reader<double> levels = number_value(-9, 9);
    const Form form{.kind = Form::Kind::names,
                    .wording = "pupils with the levels to add, such as `{Amina: +1, Ben: -2}`",
                    .parts = {levels.form}};
    return {form, [=](const Node& node, Reading& reading) {
                if (!node.is_map() || node.children.empty()) throw wrong_value(node, form);
                std::vector<Adjustment> adjustments;
                for (const Node& child : node.children) {
                    Adjustment& adjustment =
                        adjustments.emplace_back(Adjustment{single_spaced(child.key), child.key_place});
                    reading.attempt([&] { adjustment.levels = levels.read(child, reading); });
                }
                return adjustments;
            }};
}

const Group<ClassKeys>& class_keys() {
    static const Group<ClassKeys> keys = [] {
        const auto list = [](auto field) { return within(&ClassKeys::list, field); };
        Group<ClassKeys> group("a class, such as `{pupils: [Amina, Ben]}` or `{file: year4.csv}`", "class");
        group.add(within(&ClassKeys::spec, &ClassSpec::pupils), pupils_value(),
                  {"pupils", "Who gets a packet. With a number, the packets have blank name lines", "",
                   "[Amina, Ben, Mai]"});
        group.add(list(&ClassListRequest::file), file_value(),
                  {"file", "In place of `pupils`: a class list, as plain text or CSV", "", "year4.csv"});
        group.add(list(&ClassListRequest::columns), columns_value(),
                  {"column", "Where the names are in `file`", "Found from the headers", "Name"});
        group.add(list(&ClassListRequest::encoding), name_value(),
                  {"encoding", "How `file` was saved, such as `windows-1252` or `utf-16`", "`utf-8`",
                   "windows-1252"});
        group.add(&ClassKeys::adjustments, adjust_value(),
                  {"adjust", "Moves a pupil's levels, stopping at 1 and 10. Nothing on their pages says so",
                   "None", "{Amina: +1}"});
        group.add(within(&ClassKeys::spec, &ClassSpec::same_mazes), flag_value(),
                  {"same_mazes", "Gives everyone who is not adjusted the same mazes, and the teacher one key",
                   "`false`", "true"});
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

// The pupils who answer to each name, by their places in the class.
using Register = std::map<std::string, std::vector<std::size_t>>;

// A keyboard has one apostrophe, and a word processor another.
std::string name_key(std::string_view name) {
    static const Pattern apostrophe("[’ʼ‘]");
    return apostrophe.replaced(folded(name), "'");
}

Register register_of(const std::vector<Pupil>& pupils) {
    Register by_full_name;
    Register by_given_name;
    for (std::size_t at = 0; at < pupils.size(); ++at) {
        const bool numbered = pupils[at].name.empty();
        by_full_name[numbered ? fmt::format("packet {}", at + 1) : name_key(pupils[at].name)].push_back(at);
        by_given_name[numbered ? std::to_string(at + 1) : name_key(pupils[at].given_name)].push_back(at);
    }
    by_full_name.merge(by_given_name);
    return by_full_name;
}

std::size_t adjusted_pupil(const Adjustment& adjustment, const std::vector<Pupil>& pupils,
                           const Register& names) {
    const auto found = names.find(name_key(pupil_called(adjustment.name).name));
    if (found != names.end() && found->second.size() == 1) return found->second.front();
    if (found != names.end()) {
        throw Refusal(
            adjustment.place,
            fmt::format("{} pupils are called {}", found->second.size(), in_quotes(adjustment.name)),
            "Write the whole name. If that is the same too, add an initial to one of them in the class.");
    }
    std::string hint =
        fmt::format("The packets have no names, so write a number from 1 to {}.", pupils.size());
    if (!pupils.front().name.empty()) {
        std::vector<std::string> choices;
        for (const Pupil& pupil : pupils) choices.insert(choices.end(), {pupil.name, pupil.given_name});
        hint = did_you_mean(adjustment.name, choices) +
               "Write the name as the class has it, or the given name alone.";
    }
    throw Refusal(adjustment.place,
                  fmt::format("there is no pupil {} in the class", in_quotes(adjustment.name)), hint);
}

void adjust_pupils(ClassKeys& keys, Reading& reading) {
    if (keys.adjustments.empty()) return;
    const Register names = register_of(keys.spec.pupils);
    std::set<std::size_t> adjusted;
    for (const Adjustment& adjustment : keys.adjustments) {
        reading.attempt([&] {
            const std::size_t pupil = adjusted_pupil(adjustment, keys.spec.pupils, names);
            if (!adjusted.insert(pupil).second) {
                throw Refusal(adjustment.place,
                              fmt::format("{} is adjusted twice", in_quotes(adjustment.name)),
                              "Keep one of them.");
            }
            keys.spec.pupils[pupil].adjust = adjustment.levels;
        });
    }
}

}  // namespace

const Form& class_form() { return class_keys().form(); }

void drop_other_pupils(Node& class_keys, std::string_view key) {
    if (squashed(key) == "file") class_keys.erase("pupils");
    if (squashed(key) != "pupils") return;
    for (const char* file_key : {"file", "column", "encoding"}) class_keys.erase(file_key);
}

std::optional<ClassSpec> ClassLoader::load(const Node& node, Reading& reading) {
    if (!node.is_map()) {
        const bool may_be_a_name = node.is_scalar() && !looks_like_file(node.text) && !parse_whole(node.text);
        throw wrong_value(node, class_form(),
                          may_be_a_name
                              ? R"(To print the name of a class, put it in "subtitle" or "author".)"
                              : R"(Put "pupils:" or "file:" on the line under "class:", indented.)");
    }
    ClassKeys keys;
    const KeysRead read = class_keys().read(node, keys, reading);
    const Places& places = keys.spec.places = keys.list.places = read.places;
    if (!read.all_known && !places.given("pupils") && !places.given("file")) return std::nullopt;
    require_one_source(places);
    for (const char* key : {"pupils", "file", "column", "encoding"}) {
        if (read.faulty.contains(key)) return std::nullopt;
    }

    if (places.given("file")) {
        const ClassListRequest& request = keys.list;
        std::vector<Pupil>& pupils = lists_[{request.file, request.encoding, request.columns}];
        if (pupils.empty()) {
            const std::string bytes =
                reading.files->read(request.file, "class list", limits::kClassListBytes, places.of("file"));
            pupils = read_class_list(bytes, request, reading.faults);
        }
        keys.spec.pupils = pupils;
    } else {
        for (const char* key : {"column", "encoding"}) {
            if (!places.given(key)) continue;
            reading.faults.error(places.of(key),
                                 fmt::format(R"("{}" goes with "file", and this class has none)", key),
                                 "Remove it.");
        }
    }
    if (keys.spec.pupils.empty()) return std::nullopt;
    adjust_pupils(keys, reading);
    return std::move(keys.spec);
}

}  // namespace mazebook

// Joins the two halves of a description: what a value looks like, and how it is read into a field.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/fault.h"
#include "base/files.h"
#include "keys/form.h"
#include "keys/record_files.h"
#include "plan/version.h"
#include "yaml/node.h"

namespace mazebook {

struct ClassSpec;

constexpr std::size_t kMostFaults = 100;
// A fault in `defaults` or above `books` is met again for each section or book.
constexpr int kMostRepeatedErrors = 2'000;

// What reading a config gathers beside its values.
struct Reading {
    const Files* files = nullptr;
    const Version* version = versions().data();  // of the book being read, for the defaults of its keys
    std::string language = "en";                 // of that book
    std::string decimal_mark = ".";              // likewise
    Extent page;                                 // likewise, of its puzzles
    const ClassSpec* class_set = nullptr;        // of that book, while its sections are read
    bool class_known = true;                     // false where a fault hides who is in it
    std::vector<std::string> series;             // the names of its books, as they are written
    RecordFiles records;
    Faults faults;
    std::set<std::filesystem::path> inputs;
    const KeyInfo* key = nullptr;  // being read; its example is the hint of a refusal that has none

    // Where a key belongs that is out of place, as a sentence; or nothing.
    std::function<std::string(const Node&)> home_of = [](const Node&) { return std::string(); };

    // A file with this many faults is the wrong file, and explaining each would take long.
    bool gave_up() const {
        return faults.error_count() >= kMostRepeatedErrors ||
               (faults.failed() && faults.all().size() >= kMostFaults);
    }
    // Runs a step and keeps its Refusal, so that the next step still runs. True if it found no error.
    bool attempt(const std::function<void()>& step);
};

template <class T>
struct Reader {
    Form form;
    std::function<T(const Node&, Reading&)> read;  // throws a Refusal
};

// `"count" must be a whole number from 1 to 12, not "many"`
Refusal wrong_value(const Node& node, const Form& form, std::string hint = {});

// Which keys of a map were read.
struct KeysRead {
    Places places;                              // by the keys' proper names
    std::set<std::string, std::less<>> faulty;  // the keys whose values were refused
    bool all_known = true;
    bool clean = true;
};

// Calls `read` with the index in `group.keys` of each key of the map, and reports every other key.
KeysRead read_keys(const Node& map, const Form& group, Reading& reading,
                   const std::function<void(std::size_t, const Node&)>& read);

// The keys of one kind of map, each with the field of `Target` that it fills.
template <class Target>
class Group {
public:
    explicit Group(std::string wording, std::string name = {})
        : form_{.kind = Form::Kind::group, .wording = std::move(wording), .name = std::move(name)} {}

    // `field` is a pointer to a member, or what `within` returns.
    template <class Field, class T>
    void add(const Field& field, Reader<T> reader, KeyInfo info) {
        add_key(std::move(reader.form), std::move(info),
                [field, read = std::move(reader.read)](Target& target, const Node& node, Reading& reading) {
                    std::invoke(field, target) = read(node, reading);
                });
    }

    // A map inside this one. The keys that it leaves out keep the values that they had.
    template <class Inner>
    void nest(Inner Target::* field, const Group<Inner>& inner, KeyInfo info) {
        add_key(inner.form(), std::move(info),
                [field, inner](Target& target, const Node& node, Reading& reading) {
                    inner.read(node, target.*field, reading);
                });
    }

    // A key that is left on the tree, for a later step that needs the other keys first.
    void defer(Form form, KeyInfo info) {
        add_key(std::move(form), std::move(info), [](Target&, const Node&, Reading&) {});
    }

    const Form& form() const { return form_; }

    KeysRead read(const Node& map, Target& target, Reading& reading) const {
        return read_keys(map, form_, reading,
                         [&](std::size_t key, const Node& node) { fillers_[key](target, node, reading); });
    }

private:
    using Filler = std::function<void(Target&, const Node&, Reading&)>;

    void add_key(Form form, KeyInfo info, Filler filler) {
        info.form = std::move(form);
        form_.keys.push_back(std::move(info));
        fillers_.push_back(std::move(filler));
    }

    Form form_;
    std::vector<Filler> fillers_;
};

// A field of a field.
template <class Outer, class Inner, class Field>
auto within(Inner Outer::* inner, Field Inner::* field) {
    return [inner, field](Outer& outer) -> Field& { return outer.*inner.*field; };
}

// The entries of a list, which must have some; or else the value itself.
std::vector<const Node*> entries_of(const Node& node, const Form& form);

// One value, or a list of them. Every entry is tried, and a faulty one is left out.
template <class T>
Reader<std::vector<T>> one_or_more(const Reader<T>& item, std::string wording) {
    const Form form = either_form({item.form, list_form(item.form)}, std::move(wording));
    return {form, [form, read = item.read](const Node& node, Reading& reading) {
                std::vector<T> values;
                for (const Node* entry : entries_of(node, form)) {
                    reading.attempt([&] { values.push_back(read(*entry, reading)); });
                }
                return values;
            }};
}

// Lets a word such as "none" stand for no value, which is how a section undoes one of the `defaults`.
template <class Result, class T>
Reader<Result> or_word(const Reader<T>& reader, const std::string& word) {
    return {either_form({reader.form, choice_form({word})}, reader.form.wording + "; or `" + word + '`'),
            [word, read = reader.read](const Node& node, Reading& reading) {
                return node.says(word) ? Result{} : Result{read(node, reading)};
            }};
}

}  // namespace mazebook

#include "config/changes.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "base/pattern.h"
#include "base/spelling.h"
#include "base/text.h"
#include "config/section_keys.h"

namespace mazebook {
namespace {

// A node, and how --set names it.
struct Located {
    const Node* node = nullptr;
    const Node* parent = nullptr;
    std::string parent_path;
    std::string step;

    std::string path() const { return joined({parent_path, step}, "."); }
    Located child(const Node& one) const {
        return {&one, node, path(),
                node->is_map() ? one.key : std::to_string(&one - node->children.data() + 1)};
    }
    std::optional<Located> find(std::string_view key) const {
        const Node* const found = node->find(key);
        return found != nullptr ? std::optional(child(*found)) : std::nullopt;
    }
};

bool is_same_place(const Place& a, const Place& b) {
    return a.source == b.source && a.line == b.line && a.column == b.column && a.length == b.length;
}

// An alias puts one place at several paths. A map may begin where its first key does, so the deepest counts.
void add_nodes_at(const Located& at, const Place& place, std::vector<Located>& found) {
    for (const Node& child : at.node->children) {
        const std::size_t before = found.size();
        if (!child.children.empty()) add_nodes_at(at.child(child), place, found);
        if (found.size() == before && (is_same_place(child.place, place) ||
                                       (at.node->is_map() && is_same_place(child.key_place, place))))
            found.push_back(at.child(child));
    }
}

std::vector<Located> nodes_at(const Node& config, const Place& place) {
    std::vector<Located> found;
    if (place.source) add_nodes_at({&config}, place, found);
    return found;
}

struct SectionNodes {
    Located own;
    std::vector<Located> defaults;  // the book's and the config's
};

std::vector<SectionNodes> sections_of(const Fault& fault, const Node& config) {
    const Located top{&config};
    std::map<std::string, Located> books;
    if (const auto list = top.find("books"); list && list->node->is_list()) {
        for (const Node& book : list->node->children) {
            if (const Node* name = book.find("name"))
                books.emplace(nfc(single_spaced(name->text)), list->child(book));
        }
    }
    std::vector<SectionNodes> found;
    std::set<const Node*> seen;
    for (const SectionAt& at : fault.sections) {
        std::optional<Located> sections;
        std::vector<Located> defaults;
        for (const Located& layer :
             books.contains(at.book) ? std::vector{books.at(at.book), top} : std::vector{top}) {
            if (!sections) sections = layer.find("sections");
            if (const auto own = layer.find("defaults")) defaults.push_back(*own);
        }
        if (!sections || at.position >= std::ssize(sections->node->children)) continue;
        const Node& section = sections->node->children[at.position];
        if (seen.insert(&section).second) found.push_back({sections->child(section), std::move(defaults)});
    }
    return found;
}

std::string flow_text(const Node& node) {
    if (node.is_empty()) return {};
    if (node.is_scalar()) return nlohmann::json(node.text).dump();
    std::vector<std::string> parts;
    parts.reserve(node.children.size());
    for (const Node& child : node.children)
        parts.push_back((node.is_map() ? nlohmann::json(child.key).dump() + ": " : "") + flow_text(child));
    return fmt::format(fmt::runtime(node.is_map() ? "{{{}}}" : "[{}]"), joined(parts, ", "));
}

// As --set takes it.
std::string value_text(const Node& node) {
    static const Pattern plain(R"(^[\pL\pN][^\n]*(?<!\s)$)");
    return node.is_scalar() && plain.found_in(node.text) ? node.text : flow_text(node);
}

std::string label_for(std::string_view key, const std::optional<std::string>& value) {
    return value ? fmt::format("Use {}: {}", key, *value) : fmt::format("Remove {}", key);
}

std::vector<Fix> changes_at_place(const Change& change, const Fault& fault, const Node& config) {
    Fix fix;
    for (const Located& at : nodes_at(config, fault.place)) {
        const bool is_key = at.parent->is_map() && is_same_place(at.node->key_place, fault.place) &&
                            !is_same_place(at.node->place, fault.place);
        if (change.scope == Change::Scope::beside) {
            fix.label = label_for(change.key, change.value);
            fix.settings.push_back({joined({at.parent_path, change.key}, "."), change.value});
        } else if (is_key && change.value) {
            if (at.parent->find(*change.value) != nullptr) return {};
            fix.label = fmt::format("Change {} to {}", at.step, *change.value);
            fix.settings.push_back({at.path()});
            fix.settings.push_back({joined({at.parent_path, *change.value}, "."), value_text(*at.node)});
        } else {
            fix.label = at.parent->is_map() ? label_for(at.step, change.value)
                        : change.value      ? fmt::format("Use {}", *change.value)
                                            : fmt::format("Remove entry {} of {}", at.step, at.node->key);
            fix.settings.push_back({at.path(), change.value});
        }
    }
    return fix.settings.empty() ? std::vector<Fix>() : std::vector{fix};
}

// What a section writes to do without a key of the `defaults`.
std::optional<std::string> undoing_value(const std::string& name) {
    static const Pattern one_value("^`([^`]+)`$");
    const KeyInfo* const key = key_named(section_form(), name);
    if (key == nullptr) return {};
    if (const auto fallback = one_value.groups(key->fallback); !fallback.empty())
        return std::string(fallback[1]);
    const std::vector<Form>& parts = key->form.parts;
    if (parts.empty() || parts.back().choices.size() != 1) return {};
    return parts.back().choices.front();
}

std::vector<Fix> changes_in_sections(const Change& change, const Fault& fault, const Node& config) {
    const std::optional<std::string> undoing = undoing_value(change.key);
    Fix narrow{label_for(change.key, change.value)};
    Fix wide{fmt::format("Remove {} from defaults", change.key)};
    bool is_inherited = false;
    for (const auto& [own, defaults] : sections_of(fault, config)) {
        const std::string path = own.path() + '.' + change.key;
        const Node* const given = own.node->find(change.key);
        if (change.value) {
            if (given == nullptr || given->text != *change.value)
                narrow.settings.push_back({path, change.value});
            continue;
        }
        if (given != nullptr) wide.settings.push_back({path});
        bool inherits = false;
        for (const Located& layer : defaults) {
            const auto inherited = layer.find(change.key);
            inherits |= inherited.has_value();
            if (inherited && std::ranges::count(wide.settings, inherited->path(), &KeySetting::path) == 0)
                wide.settings.push_back({inherited->path()});
        }
        if (inherits && undoing) narrow.label = label_for(change.key, undoing);
        if (inherits || given != nullptr)
            narrow.settings.push_back({path, inherits ? undoing : std::nullopt});
        is_inherited |= inherits;
    }
    std::vector<Fix> fixes;
    if (!narrow.settings.empty() && (undoing || !is_inherited)) fixes.push_back(narrow);
    if (is_inherited) fixes.push_back(wide);
    return fixes;
}

}  // namespace

std::vector<Fix> ways_to_make(const Change& change, const Fault& fault, const Node& config) {
    if (change.scope == Change::Scope::section) return changes_in_sections(change, fault, config);
    if (change.scope != Change::Scope::book) return changes_at_place(change, fault, config);
    if (!change.value && config.find(change.key) == nullptr) return {};
    return {{label_for(change.key, change.value), {{change.key, change.value}}}};
}

std::vector<Remedy> last_resorts(const Fault& fault, const Node& config) {
    std::vector<Remedy> remedies;
    const bool has_code = fault.code != Fault().code;
    const std::vector<Located> nodes = nodes_at(config, fault.place);
    // Without them there is no book.
    if (!nodes.empty() && nodes[0].step == "sections") return {};
    const bool is_sections_own =
        std::ranges::any_of(sections_of(fault, config), [&](const SectionNodes& section) {
            return !nodes.empty() &&
                   (nodes[0].node == section.own.node || nodes[0].parent == section.own.node ||
                    std::ranges::count(section.defaults, nodes[0].parent, &Located::node) > 0);
        });
    if (!has_code || !is_sections_own || fault.code.starts_with("unknown")) remedies.push_back({{}, ""});
    if (!has_code || fault.sections.empty() || fault.code.starts_with("unknown")) return remedies;
    // These take no room, and change no maze's make.
    const std::set<std::string_view> idle{"for", "count", "redraw"};
    if (is_sections_own) remedies.push_back(remove_from_section(nodes[0].step));
    for (const KeyInfo& key : section_form().keys) {
        if (!idle.contains(key.name)) remedies.push_back(remove_from_section(key.name));
    }
    for (const char* key : {"margin", "style", "template", "paper"})
        remedies.push_back({{Change::Scope::book, key}});
    return remedies;
}

bool has_place(const Node& config, const Place& place) { return !nodes_at(config, place).empty(); }

std::string sections_to_name(const Fault& fault, const Node& config) {
    static const Pattern in_defaults(R"(^(?:books\.\d+\.)?defaults\.)");
    constexpr std::size_t kMostNamed = 8;
    const std::vector<Located> nodes = nodes_at(config, fault.place);
    const std::vector<SectionNodes> sections = sections_of(fault, config);
    if (nodes.empty() || sections.empty() || !in_defaults.found_in(nodes[0].path())) return {};
    std::vector<std::string> numbers;
    for (const SectionNodes& section : sections) {
        if (std::ranges::count(numbers, section.own.step) == 0) numbers.push_back(section.own.step);
    }
    if (numbers.size() >= sections[0].own.parent->children.size()) return {};
    const Node* const title = sections[0].own.node->find("title");
    if (numbers.size() == 1)
        return title == nullptr || title->text.empty()
                   ? "in section " + numbers[0]
                   : fmt::format("in section {}, {}", numbers[0], in_quotes(title->text));
    if (numbers.size() > kMostNamed) {
        numbers.resize(kMostNamed);
        numbers.emplace_back("others");
    }
    return "in sections " + listed(numbers);
}

}  // namespace mazebook

#include "keys/templates.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "base/limits.h"
#include "base/spelling.h"
#include "base/text.h"
#include "keys/style_keys.h"
#include "keys/values/plain.h"
#include "yaml/parse.h"

namespace mazebook {
namespace {

// It gives every key a value, so each other template need only say how it differs.
constexpr const char* kBaseTemplate = "classroom";

std::map<std::string, Node> parse_builtins(Builtin kind) {
    std::map<std::string, Node> trees;
    for (const std::string& name : builtin_names(kind)) {
        Faults faults;
        auto tree = parse_yaml(name + ".yaml", builtin_text(kind, name).value_or(""), {}, faults);
        if (!tree || faults.failed()) throw std::logic_error("the built-in " + name + ".yaml is not YAML");
        trees.emplace(name, std::move(*tree));
    }
    return trees;
}

// "French (Français)" answers to both of its names.
bool is_called(const std::string& code, const Node& word) {
    const std::string& title = builtin_tree(Builtin::language, code).find("name")->text;
    return std::ranges::any_of(
        split(title, '('), [&](std::string_view name) { return word.says(name.substr(0, name.find(')'))); });
}

void apply_builtin(const std::string& name, Style& style, Reading& reading) {
    const Node& tree = builtin_tree(Builtin::page_template, name);
    if (const Node* parent = tree.find("extends")) apply_builtin(parent->text, style, reading);
    template_keys().read(tree, style, reading);
}

void apply_own(const Node& layer, const Group<Style>& keys, Style& style, Reading& reading) {
    for (const auto& [key, place] : keys.read(layer, style, reading).places.keys)
        style.places.keys[key] = place;
}

void settle_text_sizes(Style& style) {
    if (style.min_text_size <= style.text_size) return;
    if (style.places.given("min_text_size")) {
        throw Refusal(
            style.places.of("min_text_size"),
            fmt::format("\"min_text_size\" is larger than \"text_size\", which is {:g}pt", style.text_size),
            "Lower the one, or raise the other.");
    }
    style.min_text_size = style.text_size;
}

}  // namespace

const Node& builtin_tree(Builtin kind, const std::string& name) {
    if (kind == Builtin::theme) {
        static const auto themes = parse_builtins(kind);
        return themes.at(name);
    }
    static const auto templates = parse_builtins(Builtin::page_template);
    static const auto languages = parse_builtins(Builtin::language);
    return (kind == Builtin::language ? languages : templates).at(name);
}

Reader<std::string> language_value() {
    const std::vector<std::string> codes = builtin_names(Builtin::language);
    const auto index = index_value({"language", "languages"}, codes,
                                   R"(For another, give its words yourself, under "words" in "style".)");
    return {index.form, [=](const Node& node, Reading& reading) {
                const auto named = std::ranges::find_if(
                    codes, [&](const std::string& code) { return is_called(code, node); });
                return named != codes.end() ? *named : codes[index.read(node, reading)];
            }};
}

Numerals numerals_of(const std::string& language, Digits digits) {
    const Node& file = builtin_tree(Builtin::language, language);
    const Node* const native = digits == Digits::native ? file.find("native_numerals") : nullptr;
    Numerals numerals;
    for (const Node* layer : {file.find("numerals"), native}) {
        if (layer == nullptr) continue;
        if (const Node* zero = layer->find("zero")) numerals.zero = code_points(zero->text).front();
        if (const Node* mark = layer->find("decimal_mark")) numerals.decimal_mark = mark->text;
        if (const Node* unknown = layer->find("unknown")) numerals.unknown = unknown->text;
    }
    return numerals;
}

std::optional<Style> StyleLoader::load(const Node& config, const std::string& fallback,
                                       const std::string& language, Reading& reading) {
    const Node& words = builtin_tree(Builtin::language, language);
    Style style{.language = language, .right_to_left = words.find("direction")->says("rtl")};
    word_keys().read(*words.find("words"), style.words, reading);

    const Node* const name = config.find("template");
    const Node* const overrides = config.find("style");
    style.places.whole = name != nullptr ? name->place : config.place;
    bool clean = reading.attempt([&] {
        std::vector<const Node*> chain;
        if (name != nullptr) {
            apply(*name, style, chain, reading);
        } else {
            apply_builtin(fallback, style, reading);
        }
    });
    if (overrides != nullptr)
        clean &= reading.attempt([&] { apply_own(*overrides, style_keys(), style, reading); });
    if (!clean || !reading.attempt([&] { settle_text_sizes(style); })) return std::nullopt;
    return style;
}

void StyleLoader::apply(const Node& name, Style& style, std::vector<const Node*>& chain, Reading& reading) {
    if (!name.is_scalar()) {
        throw wrong_value(name, template_name_form(), "Name one template. Changes to it go under \"style\".");
    }
    if (!looks_like_file(name.text)) {
        const std::vector<std::string> names = builtin_names(Builtin::page_template);
        apply_builtin(names[choose(name.text, name.place, {"template", "templates"}, names,
                                   "A template of your own is named with its ending: ours.yaml.")],
                      style, reading);
        return;
    }
    const std::filesystem::path path = file_value().read(name, reading);
    std::error_code unresolved;
    const std::filesystem::path real = std::filesystem::canonical(path, unresolved);
    std::optional<Node>& tree = files_[unresolved ? path : real];
    if (!tree) tree = read_yaml(*reading.files, path, "template", name.place, reading.faults);
    if (!tree) return;

    if (std::ranges::count(chain, &*tree) > 0) {
        throw Refusal(name.place, "this template extends itself",
                      "Let it extend a built-in one: extends: classroom");
    }
    if (std::ssize(chain) == limits::kConfigDepth) {
        throw Refusal(
            name.place,
            fmt::format("templates extend one another past the limit of {} levels", limits::kConfigDepth),
            "Gather their keys into fewer files.");
    }
    chain.push_back(&*tree);
    if (const Node* parent = tree->find("extends")) {
        reading.attempt([&] { apply(*parent, style, chain, reading); });
    } else {
        apply_builtin(kBaseTemplate, style, reading);
    }
    apply_own(*tree, template_keys(), style, reading);
}

}  // namespace mazebook

// What is made from the description of the keys: the manual's tables, the schema, the starter and the lists.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/spelling.h"
#include "config/book_keys.h"
#include "config/describe.h"
#include "config/loading.h"
#include "config/section_keys.h"
#include "config/style_keys.h"
#include "config/templates.h"
#include "keys/class_changes.h"
#include "keys/class_set.h"
#include "keys/numbered_books.h"
#include "keys/records.h"
#include "keys/themes.h"
#include "keys/values/pictures.h"

namespace mazebook {
namespace {

// Where `built_in` has a key, that file is the source of its default.
std::string key_table(const Form& group, const char* last_heading = "Default", const Node& built_in = {}) {
    std::string table =
        fmt::format("| Key | What it sets | Values | {} |\n|---|---|---|---|\n", last_heading);
    for (const KeyInfo& key : group.keys) {
        std::string values = key.form.wording;
        values[0] = static_cast<char>(std::toupper(values[0]));
        const Node* const value = key.fallback.empty() ? built_in.find(key.name) : nullptr;
        table += fmt::format("| `{}` | {} | {} | {} |\n", key.name, key.help, values,
                             value != nullptr ? '`' + value->text + '`' : key.fallback);
    }
    return table;
}

void check_table(const std::string& page, const std::string& name, const std::string& table) {
    std::string text = source_file(page);
    const std::string marker = "<!-- keys: " + name + " -->\n";
    const std::size_t found = text.find(marker);
    REQUIRE(found != std::string::npos);
    const std::size_t start = found + marker.size();
    const std::size_t length = text.find("\n\n", start - 1) + 1 - start;
    INFO("MAZEBOOK_UPDATE_DOCS=1 tests/run -R config rewrites the tables in " << page);
    if (std::getenv("MAZEBOOK_UPDATE_DOCS") != nullptr) {
        std::ofstream(MAZEBOOK_SOURCE_DIR "/" + page) << text.replace(start, length, table);
    } else {
        CHECK(text.substr(start, length) == table);
    }
}

}  // namespace

TEST_CASE("the manual's tables of keys are those of the program") {
    check_table("docs/config.md", "config", key_table(config_keys().form()));
    check_table("docs/config.md", "section", key_table(section_form()));
    for (const KindRow& row : kind_table()) {
        const Form& form = row.reader.form;
        const Form& group = form.kind == Form::Kind::either ? form.parts.back() : form;
        if (group.name == row.type.key) check_table("docs/learning.md", group.name, key_table(group));
    }
    check_table("docs/printing.md", "cover", key_table(cover_value().form.parts.back()));
    check_table("docs/classes.md", "change",
                key_table(class_changes_value().form.parts.front().parts.front()));
    check_table("docs/config.md", "page", key_table(extra_page_form()));
    check_table("docs/themes.md", "scene", key_table(scene_form()));
    check_table("docs/classes.md", "class", key_table(class_form()));
    check_table("docs/classes.md", "books", key_table(numbered_books_form()));
    check_table("docs/classes.md", "words file", key_table(records_value(RecordsKind::words).form));
    check_table(
        "docs/templates.md", "template",
        key_table(template_keys().form(), "Default", builtin_tree(Builtin::page_template, "classroom")));
    check_table(
        "docs/templates.md", "words",
        key_table(word_keys().form(), "In English", *builtin_tree(Builtin::language, "en").find("words")));
}

TEST_CASE("the example that a hint gives for a key is accepted, and changes the book") {
    const std::string sections = "\nsections: [{count: 2}]";
    const auto check_examples = [](const Form& group, const std::string& before, const std::string& after) {
        for (const KeyInfo& key : group.keys) {
            if (key.name == "books" || key.name == "sections") continue;
            const std::string needs = key.name == "stock"    ? "print: kdp\npaper: a4\n"
                                      : key.name == "sheets" ? "print: poster\n"
                                      : key.name == "digits" ? "language: th\n"
                                      : key.name == "when"   ? "books: {count: 3}\n"
                                                             : "";
            const auto all_books = [](const std::string& text) {
                const Loaded read = loaded(text);
                REQUIRE(said(read.faults).empty());
                std::string books;
                for (const BookSpec& book : read.books) books += written_out(book);
                return books;
            };
            std::string top = needs + before;
            std::string rest = after;
            if (key.name == "scenes") top = "version: 3\nbooks: {count: 2}\n" + before + "theme: sea\n  ";
            // Sections cannot share one.
            if (key.name == "id") std::tie(top, rest) = std::pair("sections:\n  - count: 2\n    ", "");
            const std::string plain = all_books(top + rest);
            const std::string config = top + key.name + ": " + key.example + rest;
            INFO(config);
            const std::string changed = all_books(config);
            if (key.form.kind != Form::Kind::flag) CHECK(changed != plain);
        }
    };
    check_examples(config_keys().form(), "", sections);
    check_examples(section_form(),
                   "class: {pupils: [Amina, Ben], groups: {Red: [Ben], Blue: [Amina]}}\ndefaults:\n  ",
                   "\nsections: [{}, {shape: star}, {when: always}]");
    check_examples(style_keys().form(), "style:\n  ", sections);
    check_examples(word_keys().form(), "style:\n  words:\n    ", sections);
}

TEST_CASE("the base template gives every key of a style") {
    const Node& classroom = builtin_tree(Builtin::page_template, "classroom");
    for (const KeyInfo& key : style_keys().form().keys) {
        INFO(key.name);
        CHECK((key.name == "words" || classroom.find(key.name) != nullptr));
    }
}

TEST_CASE("the starter config loads as it is, and with all of its settings switched on", "[short]") {
    const std::string starter = starter_config("letter");
    const BookSpec book = book_of(starter);
    CHECK(book.paper_name == "letter");
    CHECK(book.sections.at(0).level);

    std::string switched_on;
    for (const std::string_view line : split(starter, '\n')) {
        const std::size_t hash = line.find("# ");
        const bool is_setting = hash != std::string_view::npos && std::islower(line[hash + 2]) != 0;
        switched_on += (is_setting ? std::string(line).erase(hash, 2) : std::string(line)) + '\n';
    }
    const BookSpec full = book_of(switched_on);
    CHECK(full.class_set);
    CHECK(full.sections.at(0).icons.size() == 1);
}

TEST_CASE("the schema describes every key and allows no other", "[short]") {
    const auto schema = nlohmann::json::parse(config_schema());
    const auto check_group = [](const nlohmann::json& object, const Form& group) {
        CHECK(object.at("additionalProperties") == false);
        CHECK(object.at("properties").size() == group.keys.size());
        for (const KeyInfo& key : group.keys)
            CHECK(object.at("properties").at(key.name).contains("description"));
    };
    check_group(schema, config_keys().form());
    check_group(schema.at("definitions").at("section"), section_form());
    check_group(schema.at("definitions").at("style"), style_keys().form());
    check_group(schema.at("definitions").at("class"), class_form());
    CHECK(schema.at("/definitions/section/properties/look/allOf/0/enum"_json_pointer).dump() ==
          R"(["walls","tubes","paths"])");
}

TEST_CASE("every choice that is listed has a line of help, and is accepted") {
    const std::map<std::string, std::string> uses{
        {"strategies", "defaults: {{strategy: {}}}"},
        {"algorithms", "defaults: {{algorithm: {}}}"},
        {"grids", "defaults: {{grid: {}}}"},
        {"shapes", "defaults: {{shape: {}}}"},
        {"icons", "defaults: {{icons: [{0}, {0}]}}"},
        {"pictures", "defaults: {{icons: [{{picture: {0}}}, {{picture: {0}}}]}}"},
        {"themes", "defaults: {{theme: {}}}"},
        {"topics", "currency: GBP\ndefaults: {{quiz: {{topic: {}}}}}"},
        {"templates", "template: {}"},
        {"papers", "paper: {}"},
        {"languages", "language: {}"}};
    CHECK(catalogue_topics().size() == uses.size());
    for (const auto& [topic, use] : uses) {
        const auto entries = catalogue(topic).value();
        CHECK(entries.size() >= 4);
        for (const CatalogueEntry& entry : entries) {
            CHECK_FALSE(entry.help.empty());
            CHECK(book_of(at_top(fmt::format(fmt::runtime(use), entry.name))).sections.size() == 1);
        }
    }
    CHECK_FALSE(catalogue("colours"));
}

}  // namespace mazebook

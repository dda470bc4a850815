// The rules of docs/architecture.md that the compiler cannot check.
#include <nlohmann/json.hpp>

#include <map>
#include <set>

#include "base/pattern.h"
#include "base/spelling.h"
#include "grid/grids.h"
#include "kinds/table.h"
#include "shell/checks.h"

namespace mazebook {
namespace {

// The program's C++, by its path under src/.
const std::map<std::string, std::string>& sources() {
    static const auto all = [] {
        const std::filesystem::path root = MAZEBOOK_SOURCE_DIR "/src";
        std::map<std::string, std::string> texts;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
            if (entry.path().extension() == ".h" || entry.path().extension() == ".cpp")
                texts[entry.path().lexically_relative(root)] = text_of(entry.path());
        }
        return texts;
    }();
    return all;
}

// The first group of each match.
std::vector<std::string> matches(const Pattern& pattern, std::string_view text) {
    std::vector<std::string> found;
    for (auto groups = pattern.groups(text); !groups.empty(); groups = pattern.groups(text)) {
        found.emplace_back(groups[1]);
        text.remove_prefix(groups[0].data() + groups[0].size() - text.data());
    }
    return found;
}

void add_key_names(const nlohmann::json& schema, std::set<std::string>& names) {
    if (!schema.is_structured()) return;
    if (schema.contains("properties")) {
        for (const auto& key : schema["properties"].items()) names.insert(key.key());
    }
    for (const nlohmann::json& part : schema) add_key_names(part, names);
}

}  // namespace

TEST_CASE("each key whose place the code asks for is a key") {
    Shell shell;
    std::set<std::string> keys;
    add_key_names(nlohmann::json::parse(succeed(shell, "mazebook schema")), keys);
    const Pattern call(R"(\.(?:of|given)(\((?:[^()]++|(?1))*\)))");
    const Pattern literal(R"re("([^"]*)")re");
    int asked = 0;
    for (const auto& [file, text] : sources()) {
        for (const std::string& arguments : matches(call, text)) {
            for (const std::string& key : matches(literal, arguments)) {
                INFO(file << " asks for " << key);
                CHECK(keys.contains(key));
                ++asked;
            }
        }
    }
    CHECK(asked > 100);
}

TEST_CASE("outside its own folder and the table, no code names a kind of puzzle") {
    const Pattern include(R"re(#include "kinds/([a-z_]+))re");
    const Pattern ignored(R"re(//.*|"(?:[^"\\]|\\.)*")re");
    // The other kinds have everyday words for names.
    const Pattern name(R"((?<![a-z])(?:quiz|hazards|entrances?|reveal|trail)(?![a-z]))");
    for (const auto& [file, text] : sources()) {
        if (file == "kinds/table.cpp") continue;
        INFO(file);
        for (const std::string& folder : matches(include, text))
            CHECK((folder == "table" ||
                   file.starts_with(folder == "shared" ? "kinds/" : "kinds/" + folder + '/')));
        if (file.starts_with("kinds/")) continue;
        CHECK_FALSE(name.found_in(ignored.replaced(text, "")));
        for (const KindRow& row : kind_table()) {
            const std::string key = '"' + std::string(row.type.key) + '"';
            for (const std::string& test : {"== " + key, "!= " + key, "given(" + key, "of(" + key})
                CHECK_FALSE(holds(text, test));
        }
    }
}

TEST_CASE("no code compares a grid's kind") {
    STATIC_REQUIRE_FALSE(std::equality_comparable<GridKind>);
    // The ways round that, which the compiler would allow.
    const Pattern comparison(
        R"re((case|[^-][<>]=? ) *GridKind::|(type|\))\.name [!=]= "(square|hex|triangle|circle|organic|octagon|pentagon)")re");
    for (const auto& [file, text] : sources()) {
        INFO(file);
        CHECK(comparison.groups(text).empty());
    }
}

TEST_CASE("the room for automatic sizes calls no drawing code") {
    const Pattern include(R"re(#include "([^"]+)")re");
    for (const char* file : {"plan/room.h", "plan/room.cpp", "plan/arrangement.h", "plan/arrangement.cpp"}) {
        for (const std::string& header : matches(include, sources().at(file))) {
            INFO(file << " includes " << header);
            CHECK((header.starts_with("base/") || header == "plan/room.h" || header == "plan/arrangement.h"));
        }
    }
}

}  // namespace mazebook

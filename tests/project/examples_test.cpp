#include <sstream>

#include "shell/checks.h"

namespace mazebook {
namespace {

const std::filesystem::path kCheckout = MAZEBOOK_SOURCE_DIR;

std::vector<std::filesystem::path> files_in(const std::string& folder, std::string_view ending) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(kCheckout / folder)) {
        if (entry.path().extension() == ending) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    REQUIRE_FALSE(files.empty());
    return files;
}

// Saves each ```yaml block of the manual beside a copy of configs/, whose class lists and pictures it may
// name. A block marked ```yml is a fragment, and is not built.
Names save_manual_examples(Shell& shell) {
    succeed(shell, R"(cp -r "$SOURCE/configs" examples)");
    std::vector<std::filesystem::path> pages = files_in("docs", ".md");
    pages.push_back(kCheckout / "README.md");
    Names names;
    for (const std::filesystem::path& page : pages) {
        std::istringstream lines(text_of(page));
        int number = 0;
        for (std::string line; std::getline(lines, line);) {
            ++number;
            const std::size_t indent = line.find_first_not_of(' ');
            if (indent == std::string::npos || line.substr(indent) != "```yaml") continue;
            names.push_back("examples/" + page.stem().string() + "-line-" + std::to_string(number) + ".yaml");
            std::string config;
            for (++number; std::getline(lines, line) && !holds(line, "```"); ++number) {
                config += line.substr(std::min(indent, line.size())) + "\n";
            }
            shell.write(names.back(), config);
        }
    }
    REQUIRE_FALSE(names.empty());
    return names;
}

// Only the optional font for Chinese, Japanese and Korean may be warned of.
void check_builds(Shell& shell, const std::string& config) {
    INFO(config);
    const Outcome outcome = shell.run("rm -rf out; mazebook -o out/ '" + config + "'");
    INFO(outcome.err);
    CHECK(outcome.status == 0);
    CHECK((outcome.err.empty() || holds(outcome.err, "fonts-noto-cjk")));
    CHECK(shell.run(R"(for book in out/*.pdf; do qpdf --check "$book" || exit; done)").status == 0);
}

Outcome validate(Shell& shell, const std::string& configs) {
    return shell.run("mazebook schema > schema.json && '" MAZEBOOK_PYTHON
                     "' \"$SOURCE/tests/project/validate.py\" schema.json " +
                     configs);
}

}  // namespace

TEST_CASE("every config in configs/ builds") {
    Shell shell;
    for (const std::filesystem::path& config : files_in("configs", ".yaml")) check_builds(shell, config);
}

TEST_CASE("every example in the manual builds") {
    Shell shell;
    for (const std::string& config : save_manual_examples(shell)) check_builds(shell, config);
}

TEST_CASE("every example fits the schema") {
    Shell shell;
    save_manual_examples(shell);
    succeed(shell, "mazebook init examples/starter.yaml");
    const Outcome outcome = validate(shell, "examples/*.yaml");
    CHECK_THAT(outcome.out + outcome.err, Catch::Matchers::Equals(""));
    CHECK(outcome.status == 0);
}

TEST_CASE("a misspelt key does not fit the schema") {
    Shell shell;
    shell.write("top.yaml", "titel: A\nsections: [{count: 2}]\n");
    shell.write("section.yaml", "sections: [{cuont: 2}]\n");
    shell.write("style.yaml", "style: {fnot: Andika}\nsections: [{count: 2}]\n");
    const Outcome outcome = validate(shell, "*.yaml");
    CHECK(outcome.status == 1);
    for (const char* name : {"top.yaml: ", "section.yaml: ", "style.yaml: "}) CHECK_HOLDS(outcome.out, name);
}

}  // namespace mazebook

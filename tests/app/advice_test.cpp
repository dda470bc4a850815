// A hint that names a change is followed, and must not lead to another refusal.
#include <fmt/format.h>

#include "app/planned.h"
#include "base/pattern.h"
#include "base/text.h"
#include "support/checks.h"

namespace mazebook {
namespace {

// The settings that a hint's sentences stand for.
std::vector<std::string> advised_settings(const Fault& fault) {
    static const std::vector<std::pair<Pattern, std::string>> advice{
        {Pattern("size: ([0-9x]+)"), "size="},
        {Pattern("path_width(?::| of) ([0-9.]+ ?mm)"), "path_width="},
        {Pattern("strategy: ([a-z]+)"), "strategy="},
        {Pattern("leave size out()"), "size=auto"},
    };
    std::vector<std::string> settings;
    for (const auto& [pattern, setting] : advice) {
        const std::vector<std::string_view> found = pattern.groups(fault.hint);
        if (!found.empty())
            settings.push_back("sections.1." + setting + std::string(found.size() > 1 ? found[1] : ""));
    }
    static const Pattern range("levels? ([0-9.]+)(?: to [0-9.]+)?$");
    if (holds(fault.hint, "a level in that range"))
        settings.push_back("sections.1.level=" + std::string(range.groups(fault.message).at(1)));
    return settings;
}

void check_advice(int configs) {
    using Texts = std::vector<std::string>;
    int followed = 0;
    for (int number = 0; number < configs; ++number) {
        Random random = Random().derive("advice").derive(number);
        const std::string config = with_section(
            joined({random.pick(Texts{"", "shape: cat", "shape: {text: Hi}", "trail: {spell: hippopotamus}",
                                      "grid: hex", "reveal: fish"}),
                    random.pick(Texts{"", "size: 4x4", "size: 12x12", "size: 45x45", "size: 300x300"}),
                    random.pick(Texts{"", "", "level: 1", "level: 5", "level: 10"}),
                    random.pick(Texts{"", "", "path_width: 14mm"}),
                    random.pick(Texts{"per_page: 1", "per_page: 2", "per_page: 6"})},
                   ", "),
            random.pick(Texts{"", "template: large-print", "paper: a5"}));
        const Planned book(config);
        if (!book.faults.failed()) continue;
        const Fault& fault = book.faults.all().front();
        CHECK_FALSE(fault.hint.empty());
        for (const std::string& setting : advised_settings(fault)) {
            const Planned mended(config, "7", {setting});
            CAPTURE(config, fault.hint, setting, mended.messages());
            CHECK_FALSE(mended.faults.failed());
            ++followed;
        }
    }
    CHECK(followed > configs / 5);
}

}  // namespace

TEST_CASE("following a hint gives a book") { check_advice(40); }

TEST_CASE("following a hint gives a book, over many configs", "[.full]") { check_advice(500); }

TEST_CASE("an outline drawing is not advised a strategy that would be refused too") {
    const Folder folder;
    const std::string house = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
        <path d="M10 90V45L50 10L90 45V90Z" fill="none" stroke="black" stroke-width="3"/></svg>)";
    const std::string keys =
        fmt::format("shape: {{image: '{}'}}, level: 5", folder.write("house.svg", house).string());
    const Planned book(with_section(keys));
    REQUIRE(book.faults.failed());
    CHECK_HOLDS(book.messages(), "fill it in");
    for (const std::string& setting : advised_settings(book.faults.all().front()))
        CHECK_FALSE(Planned(with_section(keys), "7", {setting}).faults.failed());
    CHECK(holds(book.messages(), "random") ==
          !Planned(with_section(keys + ", strategy: random")).faults.failed());
}

}  // namespace mazebook

// A fault's fixes are applied, and must mend it.
#include <fmt/format.h>

#include "app/planned.h"
#include "base/text.h"
#include "config/settings.h"
#include "support/checks.h"

namespace mazebook {
namespace {

std::vector<std::string> settings_of(const Fix& fix) {
    std::vector<std::string> settings;
    settings.reserve(fix.settings.size());
    for (const KeySetting& setting : fix.settings) settings.push_back(setting_text(setting));
    return settings;
}

std::vector<std::string> fixes_of(const Fault& fault) {
    std::vector<std::string> fixes;
    fixes.reserve(fault.fixes.size());
    for (const Fix& fix : fault.fixes) fixes.push_back(joined(settings_of(fix), " "));
    return fixes;
}

Fault first_error(const std::string& config) {
    const Planned book(config);
    const auto error = std::ranges::find(book.faults.all(), Severity::error, &Fault::severity);
    REQUIRE(error != book.faults.all().end());
    return *error;
}

std::string unlikely_config(Random random) {
    using Texts = std::vector<std::string>;
    const std::vector<Texts> keys{
        {"level: 1", "level: 5", "level: 10", "level: {from: 1, to: 12}", "levle: 3"},
        {"size: 2x5", "size: 4x4", "size: 12x12", "size: 45x45", "size: 300x300"},
        {"path_width: 14mm", "path_width: 40mm", "path_width: 2mm"},
        {"per_page: 2", "per_page: 6", "per_page: 12"},
        {"shape: cat", "shape: {text: Hi}", "shape: tree", "shape: haert", "shape: zzz"},
        {"grid: hex", "grid: circle", "grid: triangle", "grid: organic", "grid: octagon", "grid: hexx"},
        {"trail: {spell: hippopotamus}", "reveal: fish", "quiz: {times: 25}", "follow: primes", "stages: 9",
         "floors: 5", "jump: {moves: 17}", "stroke: spiral"},
        {"hazards: 9", "keys: 5", "starts: 5"},
        {"algorithm: eller", "strategy: oldest", "strategy: newst", "algorithm: [prim, kruskall]"},
        {"loops: 30%", "weave: 50%", "look: walls", "outline: cells", "centre_room: true", "shade: order",
         "guide: true", "fair: true"},
        {"ends: none", "ends: random", "ends: {start: [1, 1], finish: [9, 9]}", "route: winding",
         "route: tracing"},
        {"theme: sea", "theme: hallowen", "icons: [mouse, chese]"},
    };
    Texts defaults;
    Texts own;
    for (const Texts& choices : keys) {
        if (random.chance(0.24)) (random.chance(0.2) ? defaults : own).push_back(random.pick(choices));
    }
    const std::string top = random.pick(
        Texts{"", "", "template: large-print", "paper: a5", "paper: lettr", "answers: none", "stock: cream",
              "class: {pupils: [Amina, Ben], adjust: {Ben: +2}}", "books: [{name: one}]"});
    return fmt::format("version: {}\n{}\ndefaults: {{{}}}\nsections: [{{count: 2, {}}}{}]",
                       1 + random.below(3), top, joined(defaults, ", "), joined(own, ", "),
                       random.chance(0.3) ? ", {title: Next}" : "");
}

void check_fixes(int first, int refusals) {
    for (int number = first; refusals > 0; ++number) {
        const std::string config = unlikely_config(Random().derive("fixes").derive(number));
        const Planned book(config);
        refusals -= book.faults.failed() ? 1 : 0;
        for (const Fault& fault : book.faults.all()) {
            CAPTURE(number, config, fault.message, fault.hint);
            if (fault.severity == Severity::error) CHECK_FALSE(fault.fixes.empty());
            for (const Fix& fix : fault.fixes) {
                const Planned mended(config, "7", settings_of(fix));
                CAPTURE(fix.label, settings_of(fix), mended.messages());
                CHECK(std::ranges::count(mended.faults.all(), fault.message, &Fault::message) <
                      std::ranges::count(book.faults.all(), fault.message, &Fault::message));
            }
        }
    }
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
        if (book.faults.error_count() > 1) continue;
        for (const Fix& fix : fault.fixes) {
            const Planned mended(config, "7", settings_of(fix));
            CAPTURE(config, fault.hint, fix.label, mended.messages());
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
    for (const Fix& fix : book.faults.all().front().fixes)
        CHECK_FALSE(Planned(with_section(keys), "7", settings_of(fix)).faults.failed());
    CHECK(holds(book.messages(), "random") ==
          !Planned(with_section(keys + ", strategy: random")).faults.failed());
}

TEST_CASE("every refusal has a fix, and each fix removes its fault") { check_fixes(0, 40); }

TEST_CASE("so it is over a thousand refused configs", "[.full]") { check_fixes(1'000, 1'000); }

TEST_CASE("a trial may find no size for the easiest level") {
    CHECK_FALSE(
        first_error("template: large-print\npaper: a5\nsections: [{theme: sea, level: {from: 4, to: 7}, "
                    "grid: organic, look: paths}]")
            .fixes.empty());
}

TEST_CASE("a fix changes no more than it must", "[short]") {
    using Texts = std::vector<std::string>;
    CHECK(fixes_of(first_error("sections: [{size: 5}, {grid: hexx}]")) == Texts{"sections.2.grid=hex"});
    CHECK(fixes_of(first_error("sections: [{icons: [mouse, chese]}]")) == Texts{"sections.1.icons.2=cheese"});
    CHECK(fixes_of(first_error("sections: [{count: 2, levle: {from: 2, to: 3}}]")) ==
          Texts{R"(sections.1.levle=null sections.1.level={"from": "2", "to": "3"})"});
    CHECK(fixes_of(first_error("defaults: {weave: 50%}\nsections: [{size: 5}, {grid: hex}]")) ==
          Texts{"sections.2.weave=0%", "sections.2.grid=null"});
    CHECK(fixes_of(first_error("books: [{name: a, sections: [{ends: none, level: 3}]}]")) ==
          Texts{"books.1.sections.1.ends=null", "books.1.sections.1.level=null"});

    const Fault ramp = first_error("sections: [{size: 12x12, count: 2, level: {from: 5, to: 9}}]");
    CHECK(ramp.code == "level-too-hard");
    CHECK(std::get<double>(ramp.values.at("level")) == 9);
    CHECK(fixes_of(ramp).front() ==
          fmt::format("sections.1.level={{from: 5, to: {:g}}}", std::get<double>(ramp.values.at("most"))));
}

TEST_CASE("a refusal blames what its fixes change") {
    const Fault both = first_error("version: 2\nsections: [{starts: 6, hazards: 10, level: 10}]");
    CHECK_HOLDS(both.message, "6 entrances and 10 hazards");
    for (const char* keys : {"shape: tree, hazards: 2, size: 3x16", "shape: cat, keys: 1, size: 4x4"}) {
        const Fault fault = first_error(with_section(keys, "version: 2"));
        CHECK_HOLDS(fault.message, "for the shape");
        CHECK(std::get<std::string>(fault.values.at("cause")) == "shape");
    }
}

TEST_CASE("a default that only some sections cannot meet names them") {
    CHECK(first_error("defaults: {level: 6}\nsections: [{}, {title: Small, size: 5}]")
              .message.starts_with("in section 2, \"Small\", level 6 is out"));
    const Fault two = first_error("defaults: {loops: 10%}\nsections: [{keys: 1}, {}, {keys: 2}]");
    CHECK(two.message.starts_with("in sections 1 and 3, loops cannot"));
    CHECK(fixes_of(two).front() == "sections.1.loops=0% sections.3.loops=0%");
}

TEST_CASE("a puzzle of boxes that is too small is offered a size that works") {
    const std::string config = with_section(
        GENERATE("quiz: {times: 25}, size: 2x5, per_page: 3", "follow: primes, size: 30x2, per_page: 6"),
        "version: 2");
    const Fix fix = first_error(config).fixes.at(0);
    CHECK(fix.label.starts_with("Use size: "));
    CHECK_FALSE(Planned(config, "7", settings_of(fix)).faults.failed());
}

}  // namespace mazebook

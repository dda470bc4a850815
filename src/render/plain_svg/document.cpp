#include "render/plain_svg/document.h"

#include <expat.h>

#include <algorithm>
#include <cstdint>
#include <exception>
#include <iterator>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "base/pattern.h"
#include "base/spelling.h"
#include "render/artwork.h"
#include "render/plain_svg/values.h"

namespace mazebook::plain_svg {
namespace {

struct TreeBuilder {
    Element top;
    std::vector<Element*> open{&top};
    std::string sheets;
    std::exception_ptr thrown;

    // Expat puts a name's namespace and a space before it.
    void start(const char* name, const char** attributes) {
        std::string_view tag = name;
        constexpr std::string_view kSvg = "http://www.w3.org/2000/svg ";
        if (tag.starts_with(kSvg)) tag.remove_prefix(kSvg.size());
        Element& element = open.back()->children.emplace_back();
        if (tag.find(' ') == std::string_view::npos) element.name = tag;
        for (; *attributes != nullptr; attributes += 2) {
            const std::string_view key = attributes[0];
            element.properties[std::string(key.ends_with("xlink href") ? "href" : key)] =
                stripped(attributes[1]);
        }
        open.push_back(&element);
    }
    void end(const char* /*name*/) { open.pop_back(); }
    void text(const char* bytes, int length) {
        if (open.back()->name == "style") sheets.append(bytes, length);
    }

    // No exception may pass through Expat.
    template <auto method, typename... Arguments>
    static void handler(void* self, Arguments... arguments) noexcept {
        auto& builder = *static_cast<TreeBuilder*>(self);
        try {
            if (!builder.thrown) (builder.*method)(arguments...);
        } catch (...) {
            builder.thrown = std::current_exception();
        }
    }
};

// No text is drawn, so any encoding that extends ASCII will do as Latin-1.
int read_as_latin1(void* /*data*/, const char* /*name*/, XML_Encoding* encoding) {
    std::iota(std::begin(encoding->map), std::end(encoding->map), 0);
    return XML_STATUS_OK;
}

void build_tree(std::string_view text, TreeBuilder& builder) {
    const Handle<XML_ParserStruct, XML_ParserFree> parser(XML_ParserCreateNS(nullptr, ' '));
    if (!parser) throw std::bad_alloc();
    XML_SetUserData(parser.get(), &builder);
    XML_SetElementHandler(parser.get(), TreeBuilder::handler<&TreeBuilder::start>,
                          TreeBuilder::handler<&TreeBuilder::end>);
    XML_SetCharacterDataHandler(parser.get(), TreeBuilder::handler<&TreeBuilder::text>);
    XML_SetUnknownEncodingHandler(parser.get(), read_as_latin1, nullptr);
    const XML_Status status = XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), XML_TRUE);
    if (builder.thrown) std::rethrow_exception(builder.thrown);
    if (status != XML_STATUS_OK) throw DamagedImage(XML_ErrorString(XML_GetErrorCode(parser.get())));
}

// "g .eye.left" is two steps, of which the second has two tests.
struct Rule {
    std::vector<std::vector<std::string_view>> steps;
    int weight = 0;
    std::string_view declarations;
};

std::optional<Rule> rule_of(std::string_view selector, std::string_view declarations) {
    static const Pattern first_test(R"(^\s*+(\*|[.#]?[-\w]+))");
    Rule rule{.declarations = declarations};
    while (!selector.empty()) {
        const std::vector<std::string_view> found = first_test.groups(selector);
        if (found.empty()) return std::nullopt;
        if (rule.steps.empty() || found[0] != found[1]) rule.steps.emplace_back();
        const std::string_view test = rule.steps.back().emplace_back(found[1]);
        rule.weight += test[0] == '#' ? 10'000 : test[0] == '.' ? 100 : static_cast<int>(test != "*");
        selector.remove_prefix(found[0].size());
    }
    return rule.steps.empty() ? std::nullopt : std::optional(rule);
}

// The weakest first. False if any was passed over.
bool read_rules(std::string_view sheet, std::vector<Rule>& rules) {
    bool whole = true;
    for (std::size_t open = sheet.find('{'); open != std::string_view::npos; open = sheet.find('{')) {
        std::size_t end = open + 1;
        for (int depth = 1; end < sheet.size(); ++end) {
            depth += static_cast<int>(sheet[end] == '{') - static_cast<int>(sheet[end] == '}');
            if (depth == 0) break;
        }
        // librsvg too passes over @media and the like. One with no block ends at a semicolon.
        const std::string_view before = sheet.substr(0, open);
        const std::string_view selectors = stripped(before.substr(before.rfind(';') + 1));
        for (const std::string_view selector : split(selectors, ',')) {
            if (selectors.starts_with('@')) break;
            const std::optional<Rule> rule =
                rule_of(stripped(selector), sheet.substr(open + 1, end - open - 1));
            if (rule) rules.push_back(*rule);
            whole = whole && rule;
        }
        sheet.remove_prefix(std::min(end + 1, sheet.size()));
    }
    std::ranges::stable_sort(rules, {}, &Rule::weight);
    return whole;
}

bool passes(const Element& element, const std::vector<std::string_view>& tests) {
    return std::ranges::all_of(tests, [&](std::string_view test) {
        if (test[0] == '#') return element["id"] == test.substr(1);
        if (test[0] == '.') return std::ranges::count(split(element["class"], ' '), test.substr(1)) > 0;
        return test == "*" || element.name == test;
    });
}

// `line` runs from the root to the element.
bool selects(const Rule& rule, std::span<Element* const> line) {
    if (!passes(*line.back(), rule.steps.back())) return false;
    std::size_t step = 0;
    for (const Element* ancestor : line.first(line.size() - 1)) {
        if (step + 1 < rule.steps.size() && passes(*ancestor, rule.steps[step])) ++step;
    }
    return step + 1 == rule.steps.size();
}

void declare(std::string_view declarations, bool important, Properties& properties) {
    for (const std::string_view declaration : split(declarations, ';')) {
        const std::size_t colon = declaration.find(':');
        if (colon == std::string_view::npos) continue;
        const std::string_view value = declaration.substr(colon + 1);
        const std::size_t mark = value.find('!');
        if ((mark != std::string_view::npos) == important)
            properties[std::string(stripped(declaration.substr(0, colon)))] = stripped(value.substr(0, mark));
    }
}

struct Cascade {
    std::vector<Rule> rules;
    std::map<std::string, const Element*, std::less<>>& by_id;
    std::vector<Element*> line;
    std::int64_t trials = 0;

    void apply(Element& element) {
        constexpr std::int64_t kMostTrials = 50'000'000;
        trials += std::ssize(rules);
        if (trials > kMostTrials) throw DamagedImage("its style sheets are too long");
        line.push_back(&element);
        if (!element["id"].empty()) by_id.emplace(element["id"], &element);
        std::vector<std::string_view> blocks;
        for (const Rule& rule : rules) {
            if (selects(rule, line)) blocks.push_back(rule.declarations);
        }
        const std::string own(element["style"]);
        blocks.emplace_back(own);
        for (const bool important : {false, true}) {
            for (const std::string_view block : blocks) declare(block, important, element.properties);
        }
        for (Element& child : element.children) apply(child);
        line.pop_back();
    }
};

}  // namespace

std::string_view Element::operator[](std::string_view property) const {
    const auto found = properties.find(property);
    return found != properties.end() ? std::string_view(found->second) : "";
}

Document::Document(std::string_view text) {
    TreeBuilder builder;
    build_tree(text, builder);
    root_ = std::move(builder.top.children.front());
    if (root_.name != "svg") throw DamagedImage("it is not an SVG drawing");
    static const Pattern comment(R"((?s)/\*.*?(?:\*/|$))");
    const std::string sheets = comment.replaced(builder.sheets, "");
    Cascade cascade{.by_id = by_id_};
    has_unread_rules_ = !read_rules(sheets, cascade.rules);
    cascade.apply(root_);
}

const Element* Document::find(std::string_view address) const {
    if (address.starts_with("url(")) address = stripped(address.substr(4, address.find(')') - 4), " \"'");
    const auto found = address.starts_with('#') ? by_id_.find(address.substr(1)) : by_id_.end();
    return found != by_id_.end() ? found->second : nullptr;
}

}  // namespace mazebook::plain_svg

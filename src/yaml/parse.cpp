#include "yaml/parse.h"

#include <fmt/format.h>
#include <glib.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "base/files.h"
#include "base/limits.h"
#include "base/paths.h"
#include "base/spelling.h"
#include "yaml/slips.h"
#include "yaml/tree_builder.h"

namespace mazebook {
namespace {

// Text copied from a web page or an email has no-break spaces in its indents and after its colons.
std::string with_plain_indents(std::string_view text) {
    constexpr std::string_view kNoBreakSpace = "\u00a0";
    std::string plain;
    bool in_indent = true;
    while (!text.empty()) {
        const bool replace = text.starts_with(kNoBreakSpace) && (in_indent || plain.ends_with(':'));
        const char c = replace ? ' ' : text.front();
        text.remove_prefix(replace ? kNoBreakSpace.size() : 1);
        in_indent = c == '\n' || (in_indent && (c == ' ' || c == '-'));
        plain += c;
    }
    return plain;
}

// One that opens a line or an entry is YAML's own mark of a key, and stays.
std::string with_hidden_question_marks(std::string_view text) {
    std::string hidden(text);
    char last = '\n';
    for (char& c : hidden) {
        if (c == '?' && std::string_view("\n-[{,").find(last) == std::string_view::npos)
            c = kHiddenQuestionMark;
        if (c != ' ') last = c;
    }
    return hidden;
}

void require_plain_text(const SourceMap& source) {
    const std::string_view text = source.text();
    const Place whole{source.place(0).source};
    if (const auto format = foreign_format(text)) {
        throw Refusal(whole, fmt::format("this file is {}, not plain text", *format),
                      "Write it in a plain text editor. In TextEdit, choose Format > Make Plain Text. "
                      "`mazebook init` writes a config to start from.");
    }
    const auto offset = first_unprintable(text);
    if (!offset) return;
    if (g_utf8_validate(text.data(), static_cast<gssize>(text.size()), nullptr) == 0) {
        const bool has_lines = text.find('\0') == std::string_view::npos;
        throw Refusal(has_lines ? source.place(*offset) : whole, "this file is not UTF-8 text",
                      "In your editor choose Save As, and set the encoding to UTF-8.");
    }
    throw Refusal(source.place(*offset),
                  fmt::format("there is an invisible character here (U+{:04X}) that cannot be printed",
                              g_utf8_get_char(&text[*offset])),
                  "Delete it, or type the line again.");
}

// The parser ends a document wherever it cannot go on, and takes the rest for another.
void require_no_more(YAML::Parser& parser, const SourceMap& source, const Node& root, Faults& faults) {
    for (std::size_t last_start = std::string_view::npos;;) {
        TreeBuilder next(source, {}, faults);
        if (!parser.HandleNextDocument(next)) return;
        const bool is_marked =
            source.text().substr(std::min(next.start(), source.text().size())).starts_with("---");
        const bool is_stuck = std::exchange(last_start, next.start()) == next.start();
        if (next.take_root().is_empty() && !is_stuck) continue;

        const Place place = source.place(next.start());
        if (is_marked) {
            throw Refusal(place, "a second document starts here",
                          "Remove this --- line. For several books, use `books` or a file for each.");
        }
        if (root.place.column > place.column && !is_stuck) {
            throw Refusal(root.place, "this first line is indented further than the lines below it",
                          "Remove the spaces in front of it.");
        }
        YAML::Mark mark;
        mark.pos = static_cast<int>(next.start());
        throw YAML::ParserException(mark, "");
    }
}

}  // namespace

std::optional<Node> parse_yaml(const std::string& name, std::string_view bytes,
                               const std::filesystem::path& folder, Faults& faults) {
    const SourceMap source(
        std::make_shared<Source>(Source{name, with_plain_indents(with_plain_line_ends(bytes))}));
    try {
        require_plain_text(source);
        std::istringstream stream(with_hidden_question_marks(source.text()));
        YAML::Parser parser(stream);
        TreeBuilder builder(source, folder, faults);
        parser.HandleNextDocument(builder);
        Node root = builder.take_root();
        require_no_more(parser, source, root, faults);
        return root;
    } catch (const Refusal& refusal) {
        faults.add(refusal.fault());
    } catch (const YAML::Exception& error) {
        const std::size_t offset = std::max(error.mark.pos, 0);
        const std::vector<Fault> slips = find_slips(source);
        // Slips that all come later do not explain why the parser stopped here.
        if (slips.empty() || slips.front().place.line > source.place(offset).line) {
            faults.add(syntax_fault(source, offset, error.msg));
        }
        for (const Fault& slip : slips) faults.add(slip);
    }
    return std::nullopt;
}

std::optional<Node> read_yaml(const Files& files, const std::filesystem::path& path, std::string_view kind,
                              const Place& named_at, Faults& faults) {
    try {
        const std::string bytes = files.read(path, kind, limits::kConfigBytes, named_at);
        std::optional<Node> root = parse_yaml(path_text(path), bytes, path.parent_path(), faults);
        if (!root || !root->is_empty()) return root;
        faults.error({std::make_shared<Source>(Source{path_text(path)})},
                     fmt::format("this {} is empty", kind),
                     "Check that it was saved. `mazebook init` writes a config to start from.");
    } catch (const Refusal& refusal) {
        faults.add(refusal.fault());
    }
    return std::nullopt;
}

}  // namespace mazebook

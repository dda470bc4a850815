#include "yaml/slips.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/pattern.h"
#include "base/spelling.h"

namespace mazebook {
namespace {

Fault slip(const Place& place, std::string message, std::string hint) {
    return {Severity::error, place, std::move(message), std::move(hint)};
}

bool is_comment_or_blank(std::string_view text) {
    text = trimmed(text);
    return text.empty() || text.starts_with('#');
}

std::optional<Fault> slip_in_value(const SourceMap& source, std::string_view value) {
    static const Pattern special(
        R"(^(?:[@`%,]|[-?&*] |\*[\w-]*+[^\w\s-]|[|>][-+0-9]*+ *+[^ #]|\[[^\[\]]*+\] *+[^ #]))");
    if (is_comment_or_blank(value)) return std::nullopt;
    if (value.starts_with('"') || value.starts_with('\'')) {
        const auto close = closing_quote(value);
        if (!close) return unclosed_quote(source.place(value));
        const std::string_view rest = value.substr(*close + 1);
        if (is_comment_or_blank(rest) || trimmed(rest).starts_with(',')) return std::nullopt;
        return slip(
            source.place(rest), "there is more text after the closing quote",
            "Put quotes of the other kind around all of it, as in '\"Hello\" mazes' or \"Sam's mazes\".");
    }
    if (special.found_in(value)) return needs_quotes(source.place(value), value.front());
    if (value.starts_with('{') || value.starts_with('[') || value.starts_with('&')) return std::nullopt;

    value = trimmed(value.substr(0, value.find(" #")));
    const auto colon = value.ends_with(':') ? value.size() - 1 : value.find(": ");
    if (colon == std::string_view::npos) return std::nullopt;
    return slip(
        source.place(value.substr(colon, 1)), "this line has a second colon",
        fmt::format("If the colon is part of the text, put the text in quotes: {}. If it starts another "
                    "key, give that key a line of its own.",
                    in_quotes(value)));
}

// `content` is a line without its indent and dash.
std::optional<Fault> slip_in_line(const SourceMap& source, std::string_view content) {
    static const Pattern key_and_value(R"(^\pL[\w -]*+:(?:[ \t]++(.*)|$))");
    static const Pattern tight_dash(R"(^(?:-|[–—•*] ?)\pL[\w ]*+:)");
    if (const auto groups = key_and_value.groups(content); !groups.empty())
        return slip_in_value(source, groups[1]);
    if (content.starts_with("```")) {
        return slip(source.place(content), "this line of backticks is no part of a config",
                    "Remove it. It only marks the config in the page that it was copied from.");
    }
    if (tight_dash.found_in(content)) {
        return slip(source.place(content), "an entry of a list starts with a plain dash and a space",
                    "Write it like this: - count: 8");
    }
    return missing_space(content, source.place(content));
}

}  // namespace

std::vector<Fault> find_slips(const SourceMap& source) {
    static const Pattern block_opener(R"([:-] +[|>][-+0-9]*+ *+(?:#|$))");
    static const Pattern bare_words(R"(^\pL[^:,\]}]*+$)");
    std::vector<Fault> slips;
    std::size_t key_indent = 0;                  // of the last line with a key
    auto block_indent = std::string_view::npos;  // lines indented past it are block text, where anything goes
    for (const std::string_view line : split(source.text(), '\n')) {
        const std::size_t indent = line.find_first_not_of(' ');
        if (is_comment_or_blank(line) || indent > block_indent) continue;
        std::string_view content = line.substr(indent);
        while (content.starts_with("- ") || content.starts_with("-\t")) {
            content.remove_prefix(std::min(content.find_first_not_of(" \t", 1), content.size()));
        }
        block_indent = std::string_view::npos;
        if (block_opener.found_in(line)) block_indent = line.size() - content.size();

        if (content.starts_with('\t')) {
            slips.push_back(slip(source.place(content.substr(0, 1)), "this line is indented with a tab",
                                 "Indent with spaces instead, two for each step."));
        } else if (auto found = slip_in_line(source, content)) {
            slips.push_back(std::move(*found));
        } else if (indent == key_indent && bare_words.found_in(content)) {
            slips.push_back(slip(
                source.place(content), "this line has no colon",
                "Each line is a key, a colon and a value, as in \"paper: a4\". A comment starts with #."));
        }
        if (content.find(':') != std::string_view::npos) key_indent = line.size() - content.size();
    }
    return slips;
}

Fault syntax_fault(const SourceMap& source, std::size_t offset, std::string_view complaint) {
    const auto says = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
    const std::string_view text = source.text();
    offset = std::min(offset, text.find_last_not_of(" \n"));
    if (says("flow")) {
        // The parser notices only further down, so point at the bracket that was left open.
        std::vector<std::size_t> open;
        for (std::size_t at = 0; at < offset && at < text.size(); ++at) {
            if (text[at] == '[' || text[at] == '{') open.push_back(at);
            if ((text[at] == ']' || text[at] == '}') && !open.empty()) open.pop_back();
        }
        return slip(source.place(open.empty() ? offset : open.back()), "the brackets here do not match",
                    "Close each [ with ] and each { with }, and put a comma between the entries. Inside "
                    "brackets, text that holds : or # needs quotes.");
    }
    if (says("escape") || says("hex") || says("unicode")) {
        return slip(source.place(offset), "a backslash has a special meaning between double quotes",
                    "Use single quotes instead, or / between the folders of a path.");
    }
    if (says("anchor") || says("alias")) {
        return slip(
            source.place(offset), "a word that starts with * or & names an anchor, and this one matches none",
            "If it is text, put it in quotes. Otherwise define &name above the *name that repeats it.");
    }
    return slip(source.place(offset), "this line does not fit with the lines above it",
                "Check its indent: keys that belong together start in the same column. Each line is "
                "\"key: value\", or \"- \" and an entry of a list.");
}

std::optional<Fault> missing_space(std::string_view text, const Place& place) {
    static const Pattern run_together(R"(^([a-z][a-z_ -]*+)(?::(?=\S)|(=) *|(:))([^\n]*))");
    const auto groups = run_together.groups(text);
    if (groups.empty()) return std::nullopt;
    const bool has_colon = groups[2].empty() && groups[3].empty();
    return slip(place,
                has_colon ? "a space is missing after the colon" : "a key is followed by a plain colon",
                fmt::format("Write {}.", in_quotes(fmt::format("{}: {}", trimmed(groups[1]), groups[4]))));
}

Fault unclosed_quote(const Place& place) {
    return slip(place, "this quote is not closed",
                "End the text with the same straight quote that starts it.");
}

Fault given_twice(std::string_view key, const Place& place, int first_line) {
    return slip(
        place, fmt::format("{} is given twice", in_quotes(key)),
        fmt::format("It is also on line {}. Keep one of them; or, to start a new section here, put \"- \" "
                    "before its first key.",
                    first_line));
}

Fault needs_quotes(const Place& place, char opener) {
    return slip(place, fmt::format("text that starts with {} needs quotes", opener),
                "Put double quotes around all of it.");
}

std::optional<std::size_t> closing_quote(std::string_view text) {
    const char quote = text.front();
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
            ++at;
        } else if (text[at] == quote) {
            return at;
        }
    }
    return std::nullopt;
}

}  // namespace mazebook

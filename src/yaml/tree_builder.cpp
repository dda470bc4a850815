#include "yaml/tree_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/limits.h"
#include "base/pattern.h"
#include "base/spelling.h"
#include "base/text.h"
#include "yaml/slips.h"

namespace mazebook {
namespace {

constexpr std::size_t kLongestKey = 400;
// More than a page holds. Composing accents takes time that grows with the square of a text's length.
constexpr std::size_t kLongestText = std::size_t{16} * 1024;

std::string comment_opening(std::string_view rest) {
    constexpr std::size_t kKept = 40;
    const std::size_t hash = rest.find_first_not_of(" \t:");
    if (hash == std::string_view::npos || rest[hash] != '#') return {};
    const std::string_view comment = rest.substr(hash, kKept);
    return made_printable(comment.substr(0, comment.find('\n')));
}

int depth_of(const Node& node) {
    int below = 0;
    for (const Node& child : node.children) below = std::max(below, depth_of(child));
    return below + (node.is_list() || node.is_map() ? 1 : 0);
}

[[noreturn]] void refuse(Fault fault) {
    throw Refusal(fault.place, std::move(fault.message), std::move(fault.hint));
}

}  // namespace

TreeBuilder::TreeBuilder(const SourceMap& source, const std::filesystem::path& folder, Faults& faults)
    : source_(&source), folder_(std::make_shared<std::filesystem::path>(folder)), faults_(&faults) {}

void TreeBuilder::OnDocumentEnd() {
    std::map<std::pair<int, int>, bool> used_at;
    for (const auto& [anchor, anchored] : anchors_) {
        const Place& place = anchored.node.place;
        used_at[{place.line, place.column}] |= anchored.used;
        if (anchored.used || anchored.node.is_map() || anchored.node.is_list()) continue;
        faults_->warn(place, "the word that starts with & is left out, because it names an anchor",
                      "If it is part of the text, put double quotes around all of it.");
    }
    for (Node& child : root_.children) child.aliased = used_at[{child.place.line, child.place.column}];
}

void TreeBuilder::OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) {
    // A title or a pupil may be called Null. An empty value is marked at whatever comes next.
    const std::string_view rest = rest_from(mark.pos);
    const std::string word(rest.substr(0, 4));
    const bool spelt_out =
        (word == "null" || word == "Null" || word == "NULL") &&
        (rest.size() == 4 || std::string_view(" \t\n,]}").find(rest[4]) != std::string_view::npos);
    if (spelt_out) {
        OnScalar(mark, "?", anchor, word);
        return;
    }
    if (rest.starts_with('!')) refuse(needs_quotes(source_->place(mark.pos), '!'));
    Node node = made(Node::Kind::empty, mark.pos, 1);
    if (!open_.empty()) {
        const Open& parent = open_.back();
        const std::size_t dash = source_->text().substr(0, mark.pos).find_last_not_of(" \n");
        if (parent.key) {
            node.place = parent.key->place;
            node.comment = comment_opening(rest_from(scalar_end_));
        } else if (dash != std::string_view::npos && source_->text()[dash] == '-') {
            node.place = source_->place(dash);
        }
    }
    count(1, 0, node.place);
    add(std::move(node), anchor);
}

void TreeBuilder::OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) {
    const Place place = source_->place(mark.pos);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
        throw Refusal(place, "this alias is inside the very thing that it repeats",
                      "Write the value out instead.");
    }
    found->second.used = true;
    count(node_count(found->second.node), depth_of(found->second.node), place);
    add(found->second.node, YAML::NullAnchor);
}

void TreeBuilder::OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                           const std::string& parsed) {
    std::string value = parsed;
    std::ranges::replace(value, kHiddenQuestionMark, '?');
    const std::string_view rest = rest_from(mark.pos);
    const bool quoted = rest.starts_with('"') || rest.starts_with('\'');
    const bool plain = !quoted && rest.starts_with(value);
    std::size_t bytes = value.size();
    if (!plain) bytes = quoted ? quoted_length(mark.pos) : rest.substr(0, bytes + 1).find('\n');
    Node node = made(Node::Kind::scalar, mark.pos, std::min(bytes, quoted ? bytes : value.size()));
    scalar_end_ = mark.pos + (plain || quoted ? bytes : 0);

    if (rest.starts_with('!') && !tag.starts_with("tag:yaml.org"))
        faults_->add(needs_quotes(node.place, '!'));
    if (value.size() > kLongestText && !open_.empty()) {
        throw Refusal(node.place, fmt::format("this text is over the limit of {} KB", kLongestText / 1024),
                      "Shorten it, or spread it over several pages.");
    }
    if (first_unprintable(value)) {
        faults_->error(
            node.place, "this text holds a character that cannot be printed",
            "Between double quotes a backslash starts a code. Use single quotes to keep it as it is.");
    }
    node.text = made_printable(value);
    if (plain) node.comment = comment_opening(rest.substr(bytes));
    count(node_count(node), 0, node.place);
    add(std::move(node), anchor);
}

void TreeBuilder::OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                                  YAML::EmitterStyle::value /*style*/) {
    open(Node::Kind::list, mark, anchor);
}

void TreeBuilder::OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                             YAML::EmitterStyle::value /*style*/) {
    open(Node::Kind::map, mark, anchor);
}

Node TreeBuilder::made(Node::Kind kind, std::size_t offset, std::size_t bytes) const {
    return {.kind = kind, .place = source_->place(offset, bytes), .folder = folder_};
}

std::string_view TreeBuilder::rest_from(std::size_t offset) const {
    return source_->text().substr(std::min(offset, source_->text().size()));
}

// The parser lets an open quote run on to the next one or to the end, swallowing the keys between.
std::size_t TreeBuilder::quoted_length(std::size_t offset) const {
    static const Pattern key_line(R"(^( *+)(?:- +)?\w[\w -]*+:(?: |$))");
    const std::string_view rest = rest_from(offset);
    const auto close = closing_quote(rest);
    if (!close) refuse(unclosed_quote(source_->place(offset)));
    if (open_.empty()) return *close + 1;

    const auto lines = split(rest.substr(0, *close), '\n');
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const auto groups = key_line.groups(lines[i]);
        if (!groups.empty() && std::ssize(groups[1]) < open_.back().node.place.column) {
            refuse(unclosed_quote(source_->place(offset)));
        }
    }
    return *close + 1;
}

void TreeBuilder::count(std::int64_t nodes, int depth, const Place& place) {
    nodes_ += nodes;
    if (nodes_ > limits::kConfigNodes) {
        throw Refusal(
            place,
            fmt::format("this file is over the limit of {} keys and values (nodes), with aliases written out",
                        with_commas(limits::kConfigNodes)),
            "Use `count` rather than repeating sections, or split the file.");
    }
    if (std::ssize(open_) + depth > limits::kConfigDepth) {
        throw Refusal(place, fmt::format("this is nested past the limit of {} levels", limits::kConfigDepth),
                      "Check for brackets that are opened and never closed.");
    }
}

void TreeBuilder::open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    constexpr std::size_t kMostUnderlined = 100;
    const std::string_view line = rest_from(mark.pos).substr(0, kMostUnderlined);
    Node node = made(kind, mark.pos, std::min(line.find('\n'), line.size()));
    count(1, 1, node.place);
    open_.push_back({.node = std::move(node), .anchor = anchor});
}

void TreeBuilder::close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    if (!closed.merged.empty()) {
        // The map's own keys win, and then those of the earliest map after "<<".
        Node inherited;
        std::set<std::string> taken;
        for (Node& map : closed.merged) {
            for (Node& child : map.children) {
                if (taken.insert(squashed(child.key)).second) inherited.children.push_back(std::move(child));
            }
        }
        closed.node = laid_over(inherited, std::move(closed.node));
    }
    add(std::move(closed.node), closed.anchor);
}

void TreeBuilder::add(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = {node};
    if (open_.empty()) {
        root_ = std::move(node);
        return;
    }
    Open& parent = open_.back();
    if (parent.node.is_list()) {
        parent.node.children.push_back(std::move(node));
    } else if (parent.key) {
        add_to_map(parent, *parent.key, std::move(node));
        parent.key.reset();
    } else {
        parent.key = std::move(node);
    }
}

void TreeBuilder::add_to_map(Open& map, const Node& key, Node value) {
    if (!key.is_scalar() || key.text.size() > kLongestKey) {
        faults_->error(key.place, "a key should be here: a word, and then a colon",
                       "If this is text, put double quotes around all of it.");
    } else if (key.text == "<<") {
        if (!value.is_list()) value = Node{.children = {value}};
        for (Node& merged : value.children) {
            if (merged.is_map()) {
                map.merged.push_back(std::move(merged));
            } else {
                faults_->error(key.place, "only keys can be merged with <<", "Write it like this: <<: *easy");
            }
        }
    } else if (const auto [first, fresh] = map.key_lines.emplace(key.text, key.place.line); !fresh) {
        faults_->add(given_twice(key.text, key.place, first->second));
    } else {
        value.set_key(key.text, key.place);
        map.node.children.push_back(std::move(value));
    }
}

}  // namespace mazebook

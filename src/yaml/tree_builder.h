// Builds the tree of one YAML document from the parser's events.
#pragma once

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

#include <map>
#include <optional>

#include "yaml/node.h"
#include "yaml/source_map.h"

namespace mazebook {

// Between brackets, yaml-cpp takes the ? of `{ask: Why?}` for the end of the text, though YAML allows it. So
// the parser is given this byte, which is never part of UTF-8, in its place.
constexpr char kHiddenQuestionMark = '\xFE';

// Throws a Refusal where it cannot go on, such as past a limit; other faults are collected.
class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(const SourceMap& source, const std::filesystem::path& folder, Faults& faults);

    Node take_root() { return std::move(root_); }
    std::size_t start() const { return start_; }  // the document's offset

    void OnDocumentStart(const YAML::Mark& mark) override { start_ = mark.pos; }
    void OnDocumentEnd() override;
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override;
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override;
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& parsed) override;
    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override;
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override;
    void OnMapEnd() override { close(); }

private:
    // A list or a map whose end has not come yet.
    struct Open {
        Node node;
        YAML::anchor_t anchor = 0;
        std::optional<Node> key;  // waiting for its value
        std::map<std::string, int> key_lines;
        std::vector<Node> merged;  // the maps after "<<"
    };
    struct Anchored {
        Node node;
        bool used = false;
    };

    Node made(Node::Kind kind, std::size_t offset, std::size_t bytes) const;
    std::string_view rest_from(std::size_t offset) const;
    std::size_t quoted_length(std::size_t offset) const;
    void count(std::int64_t nodes, int depth, const Place& place);
    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor);
    void close();
    void add(Node node, YAML::anchor_t anchor);
    void add_to_map(Open& map, const Node& key, Node value);

    const SourceMap* source_;
    std::shared_ptr<const std::filesystem::path> folder_;
    Faults* faults_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Anchored> anchors_;
    Node root_;
    std::size_t start_ = 0;
    std::size_t scalar_end_ = 0;  // of the last one
    std::int64_t nodes_ = 0;
};

}  // namespace mazebook

#include "yaml/node.h"

#include <algorithm>
#include <set>

#include "base/spelling.h"

namespace mazebook {
namespace {

template <class MaybeConstNode>
MaybeConstNode* child_named(MaybeConstNode& map, std::string_view name) {
    if (!map.is_map()) return nullptr;
    const std::string wanted = squashed(name);
    for (MaybeConstNode& child : map.children) {
        if (squashed(child.key) == wanted) return &child;
    }
    return nullptr;
}

}  // namespace

bool Node::says(std::string_view word) const { return is_scalar() && squashed(text) == squashed(word); }

const Node* Node::find(std::string_view name) const { return child_named(*this, name); }

Node* Node::find(std::string_view name) { return child_named(*this, name); }

void Node::erase(std::string_view name) {
    if (const Node* child = find(name)) children.erase(children.begin() + (child - children.data()));
}

void Node::set_key(const std::string& name, const Place& where) {
    key = name;
    key_place = where;
    if (!is_list()) return;
    for (Node& item : children) item.set_key(name, where);
}

std::int64_t node_count(const Node& node) {
    constexpr std::int64_t kBytesPerNode = 100;
    std::int64_t count = 1 + std::ssize(node.text) / kBytesPerNode;
    for (const Node& child : node.children) count += node_count(child);
    return count;
}

Node laid_over(const Node& base, Node top) {
    std::set<std::string> overridden;
    for (const Node& child : top.children) overridden.insert(squashed(child.key));
    std::vector<Node> kept;
    std::ranges::copy_if(base.children, std::back_inserter(kept),
                         [&](const Node& child) { return !overridden.contains(squashed(child.key)); });
    top.children.insert(top.children.begin(), kept.begin(), kept.end());
    return top;
}

}  // namespace mazebook

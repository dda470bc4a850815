// Says which key stands at a place in a YAML file.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "yaml/node.h"

namespace mazebook {

// It parses each file again, once, which spares every place in a tree from carrying its path.
class KeyFinder {
public:
    // As --set names it: "sections.2.count". Empty if no key stands there.
    std::string key_at(const Place& place);

private:
    std::map<std::shared_ptr<const Source>, std::optional<Node>> trees_;
};

}  // namespace mazebook

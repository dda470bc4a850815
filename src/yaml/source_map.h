// Turns offsets into a file's bytes into lines and columns.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "base/fault.h"

namespace mazebook {

class SourceMap {
public:
    explicit SourceMap(std::shared_ptr<const Source> source);

    std::string_view text() const { return source_->text; }
    // Underlines `bytes` bytes. Offsets past the end stand for the end.
    Place place(std::size_t offset, std::size_t bytes = 1) const;
    // `part` is a view of text().
    Place place(std::string_view part) const { return place(part.data() - text().data(), part.size()); }

private:
    std::shared_ptr<const Source> source_;
    std::vector<std::size_t> line_starts_{0};
    std::vector<int> characters_before_{0};  // by offset, so that one very long line costs no more
};

}  // namespace mazebook

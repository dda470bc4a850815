#include "yaml/source_map.h"

#include <algorithm>

namespace mazebook {

SourceMap::SourceMap(std::shared_ptr<const Source> source) : source_(std::move(source)) {
    for (const char byte : text()) {
        const bool continues = (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
        if (byte == '\n') line_starts_.push_back(characters_before_.size());
        characters_before_.push_back(characters_before_.back() + (continues ? 0 : 1));
    }
}

Place SourceMap::place(std::size_t offset, std::size_t bytes) const {
    offset = std::min(offset, text().size());
    const std::size_t end = offset + std::min(bytes, text().size() - offset);
    const auto next_line = std::ranges::upper_bound(line_starts_, offset);
    return {.source = source_,
            .line = static_cast<int>(next_line - line_starts_.begin()),
            .column = characters_before_[offset] - characters_before_[*std::prev(next_line)] + 1,
            .length = characters_before_[end] - characters_before_[offset]};
}

}  // namespace mazebook

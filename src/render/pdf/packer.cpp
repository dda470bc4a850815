#include "render/pdf/packer.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "base/fault.h"
#include "render/pdf/figure.h"
#include "render/pdf/flate.h"

namespace mazebook {
namespace {

// A viewer unpacks a whole object stream to reach one object.
constexpr std::size_t kBatchObjects = 200;
constexpr int kOffsetBytes = 5;

void append_big_endian(std::string& bytes, std::uint64_t number, int count) {
    for (int byte = count - 1; byte >= 0; --byte) bytes += static_cast<char>(number >> (8 * byte) & 0xFFU);
}

void drop_group(PdfObject& object) {
    // Any other object may hold the user's own text.
    if (!object.stream && !object.value.starts_with("<< /Type /Page ")) return;
    const std::size_t group = object.value.find("/Group <<");
    if (group != std::string::npos) object.value.erase(group, object.value.find(">>", group) + 2 - group);
}

// Whether the key is there with another value than this.
bool departs_from(std::string_view dictionary, std::string_view key, std::string_view value) {
    for (auto at = dictionary.find(key); at != std::string_view::npos; at = dictionary.find(key, at + 1)) {
        if (!dictionary.substr(at + key.size()).starts_with(value)) return true;
    }
    return false;
}

bool is_translucent(std::string_view dictionary) {
    return departs_from(dictionary, "/SMask ", "/None") || departs_from(dictionary, "/BM ", "/Normal") ||
           departs_from(dictionary, "/ca ", "1");
}

}  // namespace

std::string PdfPacker::pack(std::string& from_cairo) {
    std::string_view rest = from_cairo;
    while (std::optional<PdfObject> object = take_object(rest)) add(std::move(*object));
    from_cairo = std::string(rest);
    return take_output();
}

std::string PdfPacker::finish(std::string_view trailer) {
    if (!figures_.empty()) throw Failure("drawing failed: Cairo left out a maze");
    if (!cairo_table_.empty()) trailer = cairo_table_;
    int table = number_after(trailer, "/Size");
    while (!waiting_.empty()) write_batch(table++);
    const std::uint64_t table_offset = taken_ + output_.size();
    location(table) = {table_offset, 0, Location::Kind::in_file};

    std::string rows;
    for (const Location& row : locations_) {
        rows += static_cast<char>(row.kind);
        append_big_endian(rows, row.where, kOffsetBytes);
        append_big_endian(rows, row.index, 2);
    }
    const std::string data = deflated(rows);
    write_stream(table,
                 fmt::format("<< /Type /XRef /Size {} /W [1 {} 2] /Root {} 0 R /Info {} 0 R "
                             "/Filter /FlateDecode /Length {} >>",
                             locations_.size(), kOffsetBytes, number_after(trailer, "/Root"),
                             number_after(trailer, "/Info"), data.size()),
                 data);
    output_ += fmt::format("startxref\n{}\n%%EOF\n", table_offset);
    return take_output();
}

void PdfPacker::add(PdfObject object) {
    if (opaque_) drop_group(object);
    saw_transparency_ = saw_transparency_ || is_translucent(object.value);
    if (object.length_object != 0) spare_numbers_.push_back(object.length_object);
    if (!object.stream) {
        waiting_.push_back(std::move(object));
    } else if (object.value.starts_with("<< /Type /ObjStm")) {
        add_object_stream(object);
    } else if (object.value.starts_with("<< /Type /XRef")) {
        cairo_table_ = std::move(object.value);
    } else if (auto figure = take_figure_for(object)) {
        const std::string length = fmt::format("/Length {}", object.stream->size());
        object.value.replace(object.value.find(length), length.size(),
                             fmt::format("/Length {}", figure->size()));
        write_stream(object.number, object.value, *figure);
    } else {
        write_stream(object.number, object.value, *object.stream);
    }
    while (waiting_.size() >= kBatchObjects && !spare_numbers_.empty()) {
        write_batch(spare_numbers_.back());
        spare_numbers_.pop_back();
    }
}

int PdfPacker::hold_figure(std::string stream) {
    figures_[++figures_held_] = std::move(stream);
    return figures_held_;
}

std::optional<std::string> PdfPacker::take_figure_for(const PdfObject& object) {
    if (object.stream->size() > kMostPlaceholderBytes ||
        object.value.find("/Subtype /Form") == std::string::npos)
        return {};
    auto held = figures_.extract(placeholder_number(inflated(*object.stream)));
    return held ? std::optional(std::move(held.mapped())) : std::nullopt;
}

// The stream opens with the number and the offset of each object.
void PdfPacker::add_object_stream(const PdfObject& packed) {
    const std::string data = inflated(*packed.stream);
    const std::size_t first = number_after(packed.value, "/First ");
    std::istringstream index(data.substr(0, first));
    std::vector<std::pair<int, std::size_t>> starts;
    for (std::pair<int, std::size_t> start; index >> start.first >> start.second;) starts.push_back(start);
    for (std::size_t at = 0; at < starts.size(); ++at) {
        const std::size_t end = at + 1 < starts.size() ? starts[at + 1].second : data.size() - first;
        add({starts[at].first, data.substr(first + starts[at].second, end - starts[at].second)});
    }
}

void PdfPacker::write_stream(int number, std::string_view dictionary, std::string_view data) {
    location(number) = {taken_ + output_.size(), 0, Location::Kind::in_file};
    output_ += fmt::format("{} 0 obj\n{}\nstream\n", number, dictionary);
    output_.append(data).append("\nendstream\nendobj\n");
}

void PdfPacker::write_batch(int number) {
    std::string index;
    std::string values;
    std::uint16_t place = 0;
    for (; place < kBatchObjects && !waiting_.empty(); waiting_.pop_front()) {
        const PdfObject& object = waiting_.front();
        location(object.number) = {static_cast<std::uint64_t>(number), place++,
                                   Location::Kind::in_object_stream};
        index += fmt::format("{} {} ", object.number, values.size());
        values.append(object.value).push_back('\n');
    }
    const std::string data = deflated(index + values);
    write_stream(number,
                 fmt::format("<< /Type /ObjStm /N {} /First {} /Filter /FlateDecode /Length {} >>", place,
                             index.size(), data.size()),
                 data);
}

PdfPacker::Location& PdfPacker::location(int number) {
    if (static_cast<std::size_t>(number) >= locations_.size()) locations_.resize(number + 1);
    return locations_[number];
}

std::string PdfPacker::take_output() {
    taken_ += output_.size();
    return std::exchange(output_, {});
}

}  // namespace mazebook

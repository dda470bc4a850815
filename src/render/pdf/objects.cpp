#include "render/pdf/objects.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/fault.h"

namespace mazebook {
namespace {

// The user's own text cannot hold these, since the writer gives Cairo no line breaks.
constexpr std::string_view kObjectStart = " 0 obj\n";
constexpr std::string_view kObjectEnd = "\nendobj\n";
constexpr std::string_view kStreamStart = "\nstream\n";
constexpr std::string_view kStreamEnd = "endstream\nendobj\n";
constexpr std::size_t kNowhere = std::string_view::npos;

int leading_number(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size()));
    int number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) {
        throw Failure("drawing failed: Cairo wrote a PDF of an unknown layout");
    }
    return number;
}

// Cairo mostly gives a stream's length in an object of its own, just after it. The data may hold any bytes,
// so an ending counts only if that length leads to it.
bool take_stream(std::string_view& bytes, PdfObject& object) {
    const int given = number_after(object.value, "/Length ");
    const std::string reference = fmt::format("/Length {} 0 R", given);
    const std::size_t reference_at = object.value.find(reference);
    if (reference_at == kNowhere) {
        const std::size_t end = bytes.find(kStreamEnd, given);
        if (end == kNowhere) return false;
        object.stream = bytes.substr(0, given);
        bytes.remove_prefix(end + kStreamEnd.size());
        return true;
    }
    const std::string ending = fmt::format("\n{}{}{}", kStreamEnd, given, kObjectStart);
    for (std::size_t end = bytes.find(ending); end != kNowhere; end = bytes.find(ending, end + 1)) {
        const std::size_t after = bytes.find(kObjectEnd, end + ending.size());
        if (after == kNowhere) return false;
        if (bytes.substr(end + ending.size(), after - end - ending.size()) != fmt::format("   {}", end))
            continue;
        object.stream = bytes.substr(0, end);
        object.length_object = given;
        object.value.replace(reference_at, reference.size(), fmt::format("/Length {}", end));
        bytes.remove_prefix(after + kObjectEnd.size());
        return true;
    }
    return false;
}

}  // namespace

int number_after(std::string_view dictionary, std::string_view key) {
    const std::size_t at = dictionary.find(key);
    return leading_number(at == kNowhere ? std::string_view() : dictionary.substr(at + key.size()));
}

std::optional<PdfObject> take_object(std::string_view& bytes) {
    const std::size_t opening = bytes.find(kObjectStart);
    if (opening == kNowhere) return std::nullopt;
    const std::size_t line =
        bytes.rfind('\n', opening) + 1;  // past the file's own header, if that comes first
    std::string_view rest = bytes.substr(opening + kObjectStart.size());
    const std::size_t end = rest.find(kObjectEnd);
    if (end == kNowhere) return std::nullopt;

    const std::size_t stream = rest.substr(0, end).find(kStreamStart);
    PdfObject object{leading_number(bytes.substr(line)), std::string(rest.substr(0, std::min(stream, end)))};
    rest.remove_prefix(stream == kNowhere ? end + kObjectEnd.size() : stream + kStreamStart.size());
    if (stream != kNowhere && !take_stream(rest, object)) return std::nullopt;
    bytes = rest;
    return object;
}

}  // namespace mazebook

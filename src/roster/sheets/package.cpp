#include "roster/sheets/package.h"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <orcus/sax_parser.hpp>
#include <orcus/zip_archive.hpp>
#include <orcus/zip_archive_stream.hpp>

#include "base/limits.h"

namespace mazebook {

struct ZipEntry {
    std::int64_t bytes = 0;
    bool encrypted = false;
};

namespace {

// liborcus sets aside as much memory as an entry claims to need, and has no way to ask how much that is.
std::map<std::string_view, ZipEntry> zip_directory(std::string_view zip) {
    constexpr std::string_view kSignature = "PK\x01\x02";
    constexpr std::size_t kFlagsAt = 8;
    constexpr std::size_t kPackedSizeAt = 20;
    constexpr std::size_t kSizeAt = 24;
    constexpr std::size_t kNameLengthAt = 28;
    constexpr std::size_t kNameAt = 46;
    constexpr std::int64_t kLongestName = 500;
    std::map<std::string_view, ZipEntry> entries;
    for (auto at = zip.find(kSignature); at < zip.size() && zip.size() - at > kNameAt;
         at = zip.find(kSignature, at + 1)) {
        const auto number = [&](std::size_t offset, std::size_t length) {
            std::int64_t value = 0;
            while (length > 0) value = value * 256 + static_cast<unsigned char>(zip[at + offset + --length]);
            return value;
        };
        if (number(kNameLengthAt, 2) > kLongestName) continue;
        ZipEntry& entry = entries[zip.substr(at + kNameAt, number(kNameLengthAt, 2))];
        entry.bytes = std::max({entry.bytes, number(kPackedSizeAt, 4), number(kSizeAt, 4)});
        entry.encrypted = number(kFlagsAt, 2) % 2 == 1;
    }
    return entries;
}

void require_within_unpacked_limit(std::int64_t bytes) {
    if (bytes <= limits::kUnpackedBytes) return;
    throw UnreadableWorkbook(
        fmt::format("unpacks to more than the limit of {} MB", limits::kUnpackedBytes / 1024 / 1024),
        "Copy the sheet that you need into a new workbook, or save it as CSV.");
}

std::string_view valid_text(std::string_view text) {
    if (text.empty() || g_utf8_validate_len(text.data(), text.size(), nullptr) != 0) return text;
    throw UnreadableWorkbook::damaged();
}

// liborcus gives an element's attributes before the element, and does not check that its tags match.
class TagHandler : public orcus::sax_handler {
public:
    explicit TagHandler(const XmlVisitor& visitor) : visitor_(&visitor) {}

    void end_declaration(std::string_view /*name*/) { tag_.attributes.clear(); }
    void attribute(const orcus::sax::parser_attribute& attribute) {
        constexpr std::size_t kMostAttributes = 1'000;
        if (tag_.attributes.size() == kMostAttributes) throw UnreadableWorkbook::damaged();
        if (attribute.ns != "xmlns")
            tag_.attributes.emplace_back(attribute.name, valid_text(attribute.value));
    }
    void start_element(const orcus::sax::parser_element& element) {
        constexpr std::size_t kDeepest = 200;
        if (open_.size() == kDeepest) throw UnreadableWorkbook::damaged();
        tag_.name = element.name;
        tag_.parent = open_.empty() ? "" : open_.back();
        open_.push_back(element.name);
        visitor_->open(tag_);
        tag_.attributes.clear();
    }
    void end_element(const orcus::sax::parser_element& element) {
        if (open_.empty() || open_.back() != element.name) throw UnreadableWorkbook::damaged();
        open_.pop_back();
        visitor_->close(element.name);
    }
    void characters(std::string_view text, bool /*transient*/) {
        if (!open_.empty()) visitor_->text(open_.back(), valid_text(text));
    }
    bool is_complete() const { return open_.empty() && !tag_.name.empty(); }

private:
    const XmlVisitor* visitor_;
    XmlTag tag_;
    std::vector<std::string_view> open_;
};

// These two are templates because liborcus changed both calls in 0.18.
template <class Zip>
std::vector<unsigned char> unpacked_entry(const Zip& zip, std::string_view name) {
    if constexpr (requires { zip.read_file_entry(name); }) {
        const auto bytes = zip.read_file_entry(name);
        return {bytes.data(), bytes.data() + bytes.size()};
    } else {
        std::vector<unsigned char> bytes;
        if (!zip.read_file_entry(name, bytes)) throw UnreadableWorkbook::damaged();
        return bytes;
    }
}

template <class Handler>
void parse_xml(std::string_view xml, Handler& handler) {
    using Parser = orcus::sax_parser<Handler>;
    if constexpr (std::is_constructible_v<Parser, std::string_view, Handler&>) {
        Parser(xml, handler).parse();
    } else {
        Parser(xml.data(), xml.size(), handler).parse();
    }
}

// Its errors have no base class of their own.
void with_orcus(const std::function<void()>& step) {
    try {
        step();
    } catch (const UnreadableWorkbook&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        throw UnreadableWorkbook::damaged();
    }
}

}  // namespace

UnreadableWorkbook UnreadableWorkbook::damaged() {
    return {"is a damaged workbook", "Download it again, or open it. Save it as CSV if it still fails."};
}

UnreadableWorkbook UnreadableWorkbook::locked() {
    return {"is locked with a password", "Open it, and save a copy with no password."};
}

std::string_view XmlTag::text(std::string_view attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &decltype(attributes)::value_type::first);
    return found != attributes.end() ? found->second : std::string_view();
}

std::int64_t XmlTag::count(std::string_view attribute, std::int64_t otherwise) const {
    const std::string_view digits = text(attribute);
    std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
    return std::clamp<std::int64_t>(otherwise, 0, kMostCounted);
}

bool XmlTag::flag(std::string_view attribute) const {
    return text(attribute) == "1" || text(attribute) == "true";
}

struct Package::Archive {
    explicit Archive(std::string_view bytes)
        : entries(zip_directory(bytes)),
          stream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()),
          zip(&stream) {}

    std::map<std::string_view, ZipEntry> entries;
    orcus::zip_archive_stream_blob stream;
    orcus::zip_archive zip;
};

Package::Package(std::string_view bytes) : archive_(std::make_unique<Archive>(bytes)) {
    with_orcus([&] { archive_->zip.load(); });
}

Package::~Package() = default;

bool Package::has(std::string_view part) const { return archive_->entries.contains(part); }

void Package::visit(std::string_view part, const XmlVisitor& visitor) {
    if (!has(part)) throw UnreadableWorkbook::damaged();
    const ZipEntry& entry = archive_->entries.at(part);
    if (entry.encrypted) throw UnreadableWorkbook::locked();
    require_within_unpacked_limit(part_bytes_ += entry.bytes);
    TagHandler handler(visitor);
    with_orcus([&] {
        std::vector<unsigned char> bytes = unpacked_entry(archive_->zip, part);
        // The parser may look at the byte after the text.
        if (bytes.empty() || bytes.back() != 0) bytes.push_back(0);
        parse_xml({reinterpret_cast<const char*>(bytes.data()), bytes.size() - 1}, handler);
    });
    if (!handler.is_complete()) throw UnreadableWorkbook::damaged();
}

void Package::count_unpacked(std::size_t bytes) {
    require_within_unpacked_limit(cell_bytes_ += static_cast<std::int64_t>(bytes));
}

}  // namespace mazebook

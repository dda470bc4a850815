// The zip of XML parts that a workbook is: the one place where liborcus is called.
//
// liborcus unpacks and parses the parts, and xlsx.cpp and ods.cpp pick out the cells. Its own importers would
// lose pupils: those of 0.17 drop an .xlsx file's inline strings, and an .ods file's repeated rows and the
// text that its formulas give. Nor do they bound what they unpack.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazebook {

// `what()` ends the sentence "the class list ...".
class UnreadableWorkbook : public std::runtime_error {
public:
    UnreadableWorkbook(const std::string& state, const char* hint) : std::runtime_error(state), hint_(hint) {}
    static UnreadableWorkbook damaged();
    static UnreadableWorkbook locked();

    const char* hint() const { return hint_; }

private:
    const char* hint_;
};

// Names have no prefix, so that it does not matter which ones a program chose.
struct XmlTag {
    std::string_view name;
    std::string_view parent;
    std::vector<std::pair<std::string_view, std::string>> attributes;

    // Empty if it is absent.
    std::string_view text(std::string_view attribute) const;
    // From 0 to kMostCounted.
    std::int64_t count(std::string_view attribute, std::int64_t otherwise) const;
    bool flag(std::string_view attribute) const;

    static constexpr std::int64_t kMostCounted = 100'000'000;
};

struct XmlVisitor {
    std::function<void(const XmlTag&)> open;
    std::function<void(std::string_view name)> close = [](std::string_view) {};
    // With the name of the element that it lies in.
    std::function<void(std::string_view name, std::string_view text)> text = [](auto, auto) {};
};

// Everything here throws UnreadableWorkbook.
class Package {
public:
    // The bytes outlive it.
    explicit Package(std::string_view bytes);
    ~Package();
    Package(const Package&) = delete;
    Package& operator=(const Package&) = delete;

    bool has(std::string_view part) const;
    // All text that the visitor gets is UTF-8.
    void visit(std::string_view part, const XmlVisitor& visitor);
    // Repeats and shared strings multiply what a small part says, so the cells count toward a limit too.
    void count_unpacked(std::size_t bytes);

private:
    struct Archive;
    std::unique_ptr<Archive> archive_;
    std::int64_t part_bytes_ = 0;
    std::int64_t cell_bytes_ = 0;
};

}  // namespace mazebook

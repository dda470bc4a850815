// An SVG's elements, each with the properties that its attributes and the style sheets give it.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace mazebook::plain_svg {

using Properties = std::map<std::string, std::string, std::less<>>;

struct Element {
    std::string name;  // empty for an editor's own elements
    Properties properties;
    std::vector<Element> children;

    // Empty if it has none.
    std::string_view operator[](std::string_view property) const;
};

class Document {
public:
    // Of text that `survey_svg` has passed, which bounds its depth. Throws DamagedImage.
    explicit Document(std::string_view text);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document() = default;

    const Element& root() const { return root_; }
    // By "#name" or "url(#name)"; or null.
    const Element* find(std::string_view address) const;
    // Whether a rule of a style sheet was beyond this reader, such as one with ":first-child".
    bool has_unread_rules() const { return has_unread_rules_; }

private:
    Element root_;
    std::map<std::string, const Element*, std::less<>> by_id_;
    bool has_unread_rules_ = false;
};

}  // namespace mazebook::plain_svg

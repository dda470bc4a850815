#include "keys/values/paper.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/pattern.h"
#include "base/scalars.h"
#include "base/spelling.h"
#include "base/text.h"
#include "keys/values/plain.h"
#include "plan/paper.h"

namespace mazebook {
namespace {

PaperChoice named_paper(const std::string& word, const Place& place) {
    const PaperType& type = kPapers.at(choose(word, place, {"paper", "papers"}, names_in(kPapers),
                                              "Any other is written as a size, such as 6x9in or 148x210mm."));
    return {std::string(type.name), type.size};
}

PaperChoice measured_paper(const Node& node, Extent size) {
    static const Pattern spaces(R"(\s+)");
    static const Pattern times("[×*]|by");
    if (std::max(size.width, size.height) > limits::kPaperSide) {
        throw Refusal(
            node.place,
            fmt::format("this paper is over the limit of {:g} in a side", limits::kPaperSide / kInch),
            "Check its unit.");
    }
    if (std::min(size.width, size.height) < kInch) {
        throw Refusal(node.place, "this paper is less than 1 in (25.4 mm) across", "Check its unit.");
    }
    return {times.replaced(spaces.replaced(folded(node.text), ""), "x"), size};
}

}  // namespace

PaperChoice default_paper() { return named_paper("a4", {}); }

Reader<PaperChoice> paper_value() {
    const Form named = choice_form(names_in(kPapers));
    // Editors would otherwise mark the usual way to write it, A4.
    const Form capitalised = pattern_form("^(A[0-5]|Letter|Legal|Tabloid)$", "");
    const Form form =
        either_form({named, capitalised, pattern_form("^[0-9.,]+ *[a-z]* *[xX×] *[0-9.,]+ *[a-z]+$", "")},
                    named.wording + "; or width by height, such as `6x9in` or `148x210mm`");
    return {form, [form](const Node& node, Reading&) {
                if (!node.is_scalar()) throw wrong_value(node, form);
                if (const auto size = parse_extent(node.text)) return measured_paper(node, *size);
                if (parse_extent(node.text + " mm")) {
                    throw Refusal(node.place, fmt::format("{} has no unit", in_quotes(node.text)),
                                  "Add mm, cm, in or pt, as in 6x9in or 148x210mm.");
                }
                return named_paper(node.text, node.place);
            }};
}

Extent turned(Extent paper, std::optional<Orientation> orientation) {
    if (!orientation || (paper.width > paper.height) == (orientation == Orientation::landscape)) return paper;
    return {paper.height, paper.width};
}

}  // namespace mazebook

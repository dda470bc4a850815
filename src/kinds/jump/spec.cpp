#include <algorithm>

#include "base/scalars.h"
#include "kinds/jump/jump.h"
#include "kinds/shared/box_spec.h"
#include "plan/source_cache.h"

namespace mazebook {
namespace {

struct JumpKeys {
    std::optional<int> moves;
};

class JumpSpec final : public BoxSpec {
public:
    explicit JumpSpec(JumpKeys keys)
        : BoxSpec("jump", kUsualJumpSize, kLongestJumpSide), moves_(keys.moves) {}

    void set_defaults(MazeOptions& options, const Places& /*places*/) const override {
        // As if it were given, so that too many moves for it are refused.
        if (moves_) options.size = options.size.value_or(kUsualJumpSize);
    }

    PreparedKind prepare(const SectionSpec& section, int /*turn*/, const Packet& /*packet*/,
                         SourceCache& sources) const override {
        return sources.prepared(*this, {}, [&] {
            const auto [columns, rows] = section.options.size.value_or(kUsualJumpSize);
            const int moves = moves_.value_or(
                std::max(kFewestJumps, std::min(columns + rows - 2, 3 * columns * rows / 10)));
            CodeRule code = code_rule(sources.book(), section, kUsualJumpSize, false);
            code.length = std::min(code.length, moves - 1);
            const auto jump = std::make_shared<Jump>(moves, std::move(code), sources.book().style.numerals);
            return PreparedKind{jump, jump_painter(*jump, sources.book().style)};
        });
    }

private:
    std::optional<int> moves_;
};

KindReader jump_value() {
    Group<JumpKeys> group("`{moves: 12}`", "jump");
    group.add(
        &JumpKeys::moves, whole_value(kFewestJumps, kMostJumps),
        {"moves", "The jumps of the one shortest route", "10 at 6x6, and in proportion to the sides", "12"});
    const Form form = either_form({flag_value().form, group.form()}, "`true`, or `{moves: 12}`");
    return {form, [=](const Node& node, Reading& reading) -> std::shared_ptr<const KindSpec> {
                JumpKeys keys;
                const std::optional<bool> flag = parse_flag(node.text);
                if (!flag && !node.is_map()) throw wrong_value(node, form);
                return (flag ? *flag : group.read(node, keys, reading).clean)
                           ? std::make_shared<JumpSpec>(keys)
                           : nullptr;
            }};
}

}  // namespace

KindRow jump_row() {
    return {.type = box_puzzle_type("jump"),
            .key = {.help = "A grid in which each box says how far to jump",
                    .fallback = "None",
                    .example = "true"},
            .reader = jump_value(),
            .words = {{{"jump", "The rule of `jump`", "", "Jump as far as the box says."}},
                      {{"jump_goal", "Its second line; may hold `$number`", "", "Take $number hops."}},
                      {{"jump_code", "Its instruction for `code`", "", "Copy the letters where you land."}}}};
}

}  // namespace mazebook

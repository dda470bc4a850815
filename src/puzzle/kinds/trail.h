// A word or sequence to be collected along the route, and the decoys that go with it.
#pragma once

#include <string>
#include <vector>

#include "base/random.h"
#include "puzzle/kind.h"

namespace mazebook {

struct SpellTrail {
    std::vector<std::string> words;  // one a maze, in turn
};

struct CountTrail {
    int step = 1;
    int from = 1;  // the step, unless the config says otherwise
    int steps = 10;
};

struct ItemTrail {
    std::vector<std::string> items;
};

using TrailSource = std::variant<SpellTrail, CountTrail, ItemTrail>;

class Trail final : public Kind {
public:
    enum class Form : std::uint8_t { spell, count, items };

    // One of the word's graphemes is not blank.
    Trail(std::string word, const std::vector<std::string>& graphemes);
    explicit Trail(const CountTrail& count);
    // Two of the items differ.
    explicit Trail(const ItemTrail& items);

    Form form() const { return form_; }
    const CountTrail& count() const { return count_; }
    const std::string& word() const { return word_; }
    const std::vector<std::string>& labels() const { return labels_; }
    int length() const { return static_cast<int>(labels_.size()); }

    // Looks like the label of that number, and is never that label.
    std::string decoy(int label, Random& random) const;
    // Every label and decoy that can appear.
    std::vector<std::string> repertoire() const;

    KindWording wording() const override;
    bool fits(const Sizing& sizing, GridSize size) const override;
    std::string too_small(std::string_view size) const override;
    bool is_comfortable(const Sizing& sizing, GridSize size) const override;
    int route_labels() const override { return length(); }
    double label_diameter() const override { return nominal_diameter_; }
    void finish(Puzzle& puzzle, const Random& stream) const override;

private:
    std::vector<std::string> lookalikes(int label) const;
    void measure();

    Form form_;
    std::string word_;
    CountTrail count_;
    std::vector<std::string> labels_;
    double nominal_diameter_ = 0;
};

}  // namespace mazebook

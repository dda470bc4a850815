// A word or sequence to be collected along the route, and the decoys that go with it.
#pragma once

#include <string>
#include <vector>

#include "base/random.h"
#include "puzzle/recipe.h"

namespace mazebook {

class Trail {
public:
    enum class Kind : std::uint8_t { spell, count, items };

    // One of the word's graphemes is not blank.
    Trail(std::string word, const std::vector<std::string>& graphemes);
    explicit Trail(const CountTrail& count);
    // Two of the items differ.
    explicit Trail(const ItemTrail& items);

    Kind kind() const { return kind_; }
    const std::string& word() const { return word_; }
    const std::vector<std::string>& labels() const { return labels_; }
    int length() const { return static_cast<int>(labels_.size()); }

    // Looks like the label of that number, and is never that label.
    std::string decoy(int label, Random& random) const;
    // Every label and decoy that can appear.
    std::vector<std::string> repertoire() const;
    // The diameter in ems of a circle that holds any of them, judged without a font.
    double nominal_diameter() const { return nominal_diameter_; }

private:
    std::vector<std::string> lookalikes(int label) const;
    void measure();

    Kind kind_;
    std::string word_;
    CountTrail count_;
    std::vector<std::string> labels_;
    double nominal_diameter_ = 0;
};

}  // namespace mazebook

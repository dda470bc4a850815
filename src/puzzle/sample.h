// What a recipe's mazes are like at one size, from a sample with a fixed seed.
#pragma once

#include <vector>

#include "puzzle/blueprint.h"

namespace mazebook {

// From this level up, a maze must not be much easier from the finish.
constexpr double kBalancedFromLevel = 6;

struct EffortRange {
    double least = 0;  // the 2nd percentile
    double median = 0;
    double most = 0;  // the 98th
};

class Sample {
public:
    // The blueprint's mazes have ends.
    Sample(const Blueprint& blueprint, StopToken stop);

    // Of each variant.
    static int candidates_for(int cells, int variants);

    // Of all candidates, those that are sound and have room for the labels, in the variant that has fewest.
    double share_with_room(int labels) const;
    // The kind that rejected most candidates, or null.
    const Kind* chief_rejecter() const { return chief_rejecter_; }
    // Of the mazes with room for the labels, or of all if none has. Every variant reaches it.
    EffortRange range(int labels) const;
    bool has_landing(const Target& target, int labels) const;
    // How many meet the recipe's `route`, and are near its level if it has one.
    int passing(const Recipe& recipe) const;
    // The greedy walker's median, among the mazes nearest the level of the blueprint, which is the sample's
    // own.
    double usual_walk(const Blueprint& blueprint) const;
    // Its hard mazes are mostly easy from the finish, as a binary tree's are, so asking for balance is
    // futile.
    bool is_one_sided() const { return 5 * balanced_ < 2 * hard_; }

private:
    struct Draw {
        double effort = 0;
        int label_room = 0;
        int variant = 0;
        int number = 0;   // in the stream
        Choices choices;  // only where `route` asks for some
    };

    std::vector<Draw> draws_;  // the sound ones, by rising effort
    const Kind* chief_rejecter_ = nullptr;
    int variants_ = 1;
    int candidates_ = 0;  // of each variant
    int hard_ = 0;
    int balanced_ = 0;  // among the hard ones
};

}  // namespace mazebook

#include "paint/door_marks.h"

#include <algorithm>
#include <span>
#include <vector>

namespace mazebook {
namespace {

constexpr double kIconShrinkage = 0.95;

// One way for an icon to stand. Sizes are shares of the usual one.
struct Stance {
    bool shaft = true;  // of the arrow
    // How far off the door's line the icon's middle may be, as a share of its size; or none, for beside the
    // arrow.
    std::optional<double> off_line;
    double largest = 1;
    double least = 1;
};

// From the best to the last resort.
constexpr std::array kStances{
    Stance{true, 0.2, 100, 0.98}, Stance{true, 0.42, 1, 0.9},     Stance{false, 0.42, 1, 0.75},
    Stance{true, {}, 1, 0.7},     Stance{false, 0.5, 0.75, 0.55}, Stance{true, {}, 0.7, 0.2},
};
// It is better to leave a word out than to go on beyond these.
constexpr std::size_t kStancesWithWord = 5;

// The search at one door. `space` has the other door's marks in it.
class DoorSearch {
public:
    DoorSearch(const Perimeter& perimeter, const Marks& marks, int which, FreeSpace space)
        : marks_(marks),
          which_(which),
          door_(*perimeter.doors[which]),
          other_(perimeter.doors[1 - which]),
          space_(std::move(space)) {}

    DoorMarks best(double largest_icon) const {
        const Arrow arrow = arrow_at(door_, which_ == 0, marks_.arrow_size(), space_);
        if (marks_.icons[which_]) {
            const Arrow head = arrowhead_at(door_, which_ == 0, marks_.arrow_size(), space_);
            for (const bool needs_word : {true, false}) {
                for (const Stance& stance :
                     std::span(kStances).first(needs_word ? kStancesWithWord : kStances.size())) {
                    const auto found =
                        in_stance(stance, stance.shaft ? arrow : head, largest_icon, needs_word);
                    if (found) return *found;
                }
            }
        }
        return with_word({arrow});
    }

private:
    std::optional<DoorMarks> in_stance(const Stance& stance, const Arrow& arrow, double largest,
                                       bool needs_word) const {
        FreeSpace space = space_;
        space.occupy(arrow.bounds());
        const double least = std::min(largest, stance.least * marks_.usual_icon);
        double size = std::min(largest, stance.largest * marks_.usual_icon);
        while (size >= least) {
            const std::optional<Box> icon = stance.off_line ? in_line(space, arrow, size, *stance.off_line)
                                                            : beside(space, {arrow.bounds()}, {size, size});
            if (icon) {
                const DoorMarks found = with_word({arrow, icon});
                if (found.word || !needs_word || marks_.words[which_].empty()) return found;
            }
            // The usual size is tried exactly, since the page has just the room for it.
            size = std::max(size * kIconShrinkage, size > marks_.usual_icon ? marks_.usual_icon : 0);
        }
        return {};
    }

    DoorMarks with_word(DoorMarks found) const {
        if (marks_.words[which_].empty()) return found;
        std::vector<Box> anchors{found.arrow.bounds()};
        if (found.icon) anchors.insert(anchors.begin(), *found.icon);
        FreeSpace space = space_;
        for (const Box& anchor : anchors) space.occupy(anchor);
        found.word = beside(space, anchors, marks_.words[which_].extent());
        return found;
    }

    // All but its very edge is nearer this door than the other.
    bool is_own(const Box& box) const {
        if (!other_) return true;
        const Point onward = unit(other_->mouth - door_.mouth);
        return dot(between(door_.mouth, other_->mouth) - box.centre(), onward) >=
               0.8 * half_span(box.extent(), onward);
    }

    bool can_stand(const FreeSpace& space, const Box& box, Point seen_from) const {
        return is_own(box) && space.is_free(box) && space.is_in_sight(seen_from, box.centre());
    }

    std::optional<Box> in_line(const FreeSpace& space, const Arrow& arrow, double size,
                               double off_line) const {
        const Box shaft = arrow.bounds();
        const Point outward = door_.outward;
        const Point aside = turned(outward);
        const double apart = dot(shaft.centre() - door_.mouth, outward) + half_span(shaft.extent(), outward) +
                             0.1 * marks_.em + size / 2;
        // A slanting door meets the icon's corner, and a curved wall may hold it off.
        for (const double back : {0.0, 0.1, 0.2, 0.35}) {
            for (const double lean : {0.0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3, 0.41, -0.41, 0.49, -0.49}) {
                if (std::abs(lean) > off_line) break;
                const Point centre = door_.mouth + outward * (apart + back * size) + aside * (lean * size);
                const Box box = space.moved_inside(Box::around(centre, {size, size}));
                const Point offset = box.centre() - door_.mouth;
                if (std::abs(dot(offset, aside)) <= off_line * size + 1e-6 &&
                    dot(offset, outward) > size / 2 && can_stand(space, box, shaft.centre())) {
                    return box;
                }
            }
        }
        return {};
    }

    // Along the wall from one of the anchors, or else beyond it.
    std::optional<Box> beside(const FreeSpace& space, const std::vector<Box>& anchors, Extent size) const {
        const Point outward = door_.outward;
        const bool upright = std::abs(outward.y) >= std::abs(outward.x);
        const Point away =
            upright ? Point{0, std::copysign(1, outward.y)} : Point{std::copysign(1, outward.x), 0};
        // A word reads best under an icon at the side, and toward the maze's middle above or below it.
        const Point first =
            upright ? Point{std::copysign(1, space.area().centre().x - door_.mouth.x), 0} : Point{0, 1};
        constexpr int kSlides = 12;
        for (int slide = 0; slide < kSlides; ++slide) {
            for (const Box& anchor : anchors) {
                for (const Point direction : {first, first * -1, away}) {
                    const double gap = (direction.y == 0 ? 0.4 : 0.15) * marks_.em;
                    const double apart =
                        half_span(anchor.extent(), direction) + gap + half_span(size, direction);
                    const double lift =
                        direction == away
                            ? 0
                            : std::max(0.0, half_span(size, away) - half_span(anchor.extent(), away));
                    const Point centre =
                        anchor.centre() + direction * apart + away * (lift + 0.25 * marks_.em * slide);
                    const Box box = space.moved_inside(Box::around(centre, size));
                    if (can_stand(space, box, anchor.centre())) return box;
                }
            }
        }
        return {};
    }

    const Marks& marks_;
    int which_;
    const Doorway& door_;
    const std::optional<Doorway>& other_;
    FreeSpace space_;
};

void occupy(FreeSpace& space, const DoorMarks& marks) {
    space.occupy(marks.arrow.bounds());
    for (const std::optional<Box>& box : {marks.icon, marks.word}) {
        if (box) space.occupy(*box);
    }
}

}  // namespace

std::array<std::optional<DoorMarks>, 2> place_door_marks(const Perimeter& perimeter, const Marks& marks,
                                                         const Box& area, const std::vector<Box>& taken) {
    FreeSpace empty(perimeter, area, marks.em);
    for (const Box& box : taken) empty.occupy(box);
    std::array<std::optional<DoorMarks>, 2> placed;
    const auto place = [&](int which, double largest_icon) {
        if (!perimeter.doors[which]) return;
        FreeSpace space = empty;
        if (placed[1 - which]) occupy(space, *placed[1 - which]);
        placed[which] = DoorSearch(perimeter, marks, which, std::move(space)).best(largest_icon);
    };
    // The finish's arrow has a place before the start's marks can take it.
    if (perimeter.doors[1]) placed[1] = {arrow_at(*perimeter.doors[1], false, marks.arrow_size(), empty)};
    for (const int which : {0, 1}) place(which, marks.largest_icon);

    // A pair of icons looks best at one size, unless that makes both small.
    if (!placed[0] || !placed[0]->icon || !placed[1] || !placed[1]->icon) return placed;
    const int larger = placed[0]->icon->width > placed[1]->icon->width ? 0 : 1;
    const double size = std::max(placed[1 - larger]->icon->width, 0.8 * marks.usual_icon);
    if (size < placed[larger]->icon->width) place(larger, size);
    return placed;
}

}  // namespace mazebook

#include "frame/greys.h"

namespace mazebook {
namespace {

void to_grey(Colour& colour) {
    constexpr double kDark = 0.33;
    if (colour.red == colour.green && colour.green == colour.blue) return;
    const double light = luma(colour);
    colour = light < kDark ? kBlack : Colour{light, light, light};
}

struct Greying {
    void operator()(Figure& figure) const {
        for (Stroke& stroke : figure.strokes) to_grey(stroke.colour);
    }
    void operator()(Picture& picture) const { picture.grey = true; }
    void operator()(Link& /*link*/) const {}
    void operator()(auto& inked) const { to_grey(inked.colour); }
};

}  // namespace

void turn_to_greys(Frame& frame) {
    for (Item& item : frame.items) std::visit(Greying{}, item);
}

}  // namespace mazebook

#include "keys/cover.h"

#include "base/scalars.h"
#include "keys/values/plain.h"

namespace mazebook {
Reader<CoverChoice> cover_value() {
    Group<CoverSpec> group("`{image, blurb, colour}`", "cover");
    group.add(&CoverSpec::image, image_value(Builtin::icon),
              {"image", "A picture that fills the front", "Artwork from the book's own mazes", "rocket"});
    group.add(&CoverSpec::blurb, paragraphs_value(),
              {"blurb", "What the back says about the book", "None", "Sixty mazes for rainy days."});
    group.add(&CoverSpec::colour, colour_value(),
              {"colour", "The cover's background", "From the theme, or the template's accent", "teal"});
    const Reader<bool> flag = flag_value();
    const Form form =
        either_form({flag.form, group.form()}, flag.form.wording + "; or " + group.form().wording);
    return {form, [=](const Node& node, Reading& reading) {
                if (node.is_scalar()) return CoverChoice{flag.read(node, reading)};
                if (!node.is_map()) throw wrong_value(node, form);
                CoverSpec cover;
                cover.places = group.read(node, cover, reading).places;
                return CoverChoice{.dress = std::move(cover)};
            }};
}

}  // namespace mazebook

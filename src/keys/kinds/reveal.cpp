#include "keys/kinds/reveal.h"

#include "keys/values/pictures.h"
#include "plan/kinds/reveal.h"

namespace mazebook {

Reader<std::shared_ptr<const KindSpec>> reveal_value() {
    const Reader<std::vector<ShapeSource>> pictures = shapes_value();
    return {pictures.form, [pictures](const Node& node, Reading& reading) {
                return std::make_shared<RevealSpec>(pictures.read(node, reading));
            }};
}

}  // namespace mazebook

#include "config/section_keys.h"

#include "base/limits.h"
#include "base/scalars.h"
#include "keys/audience.h"
#include "keys/redraw.h"
#include "keys/section_ids.h"
#include "keys/themes.h"
#include "keys/values/layout.h"
#include "keys/values/methods.h"
#include "keys/values/pictures.h"
#include "keys/when.h"
#include "maze/effort.h"

namespace mazebook {
namespace {

Reader<std::optional<Shade>> shade_value() {
    const Form form = either_form({flag_value().form, choice_form({"order"})}, "`true`, `false` or `order`");
    return {form, [form](const Node& node, Reading&) -> std::optional<Shade> {
                if (node.says("order")) return Shade::order;
                const std::optional<bool> flag = parse_flag(node.text);
                if (!flag) throw wrong_value(node, form);
                return *flag ? std::optional(Shade::distance) : std::nullopt;
            }};
}

// None for `false`, and an empty list for `true`.
Reader<std::optional<std::vector<ImageSource>>> scenery_value() {
    const Reader<std::vector<ImageSource>> pictures = scenery_pictures_value();
    return {either_form({flag_value().form, pictures.form}, "`true`, `false`, or a list of pictures"),
            [pictures](const Node& node, Reading& reading) -> std::optional<std::vector<ImageSource>> {
                const std::optional<bool> flag = node.says("none") ? false : parse_flag(node.text);
                if (!flag) return pictures.read(node, reading);
                return *flag ? std::optional(std::vector<ImageSource>()) : std::nullopt;
            }};
}

// How its mazes are carved and drawn.
void add_maze_keys(Group<SectionKeys>& group) {
    const auto spec = [](auto field) { return within(&SectionKeys::spec, field); };
    const auto option = [](auto field) { return within(&SectionKeys::options, field); };
    group.add(&SectionKeys::algorithms, algorithms_value(),
              {"algorithm", "How the passages are carved", "`growing-tree`", "kruskal"});
    group.add(&SectionKeys::strategies, strategies_value(),
              {"strategy", "The texture of a `growing-tree` maze", "`{newest: 90, random: 10}`",
               "{newest: 50, random: 50}"});
    group.add(&SectionKeys::grids, one_or_more(grid_value(), grid_value().form.wording + "; or a list"),
              {"grid", "The shape of the cells. A list is used in turn", "`square`", "hex"});
    group.add(option(&MazeOptions::ends), ends_value(),
              {"ends", "Where the start and the finish are",
               "`reading`; `corners` in version 1; `centre` on a circle", "farthest"});
    group.add(option(&MazeOptions::centre_room), flag_value(),
              {"centre_room", "Whether a finish in the middle is an open room, large enough for its icon",
               "`true`; `false` in version 1", "false"});
    group.add(spec(&SectionSpec::shapes), or_word<std::vector<ShapeSource>>(shapes_value(), "none"),
              {"shape", "The outline of the maze. A list is used in turn", "The whole grid", "heart"});
    group.add(&SectionKeys::outline,
              choice_value<ShapeOutline>({"outline", "outlines"},
                                         {{"smooth", ShapeOutline::smooth}, {"cells", ShapeOutline::cells}}),
              {"outline", "A `shape`'s true outline, or the stair steps of whole cells",
               "`smooth`; `cells` with `weave`, and in version 1", "smooth"});
    group.add(option(&MazeOptions::loops), share_value(0, 100),
              {"loops", "The share of dead ends that are opened up, so that there is more than one route",
               "`0%`", "20%"});
    group.add(option(&MazeOptions::weave), share_value(0, 100),
              {"weave", "How often corridors pass under one another, on a `square` grid", "`0%`", "50%"});
    group.add(option(&MazeOptions::look), look_value(),
              {"look", "Thin walls, outlined corridors, or white paths on tinted ground",
               "`walls`; `tubes` with `weave`; `paths` with `route: tracing`", "tubes"});
    group.add(spec(&SectionSpec::shade), shade_value(),
              {"shade",
               "Tints the answer's cells: `true` by their distance from the start, `order` by when they were "
               "carved",
               "`false`", "true"});
}

Group<SectionKeys> describe_section() {
    const auto spec = [](auto field) { return within(&SectionKeys::spec, field); };
    const auto option = [](auto field) { return within(&SectionKeys::options, field); };

    Group<SectionKeys> group("a section's keys", "section");
    group.add(spec(&SectionSpec::title), text_value(), {"title", "The section's heading", "None", "Warm-up"});
    group.defer(audience_form(),
                {"for", "The groups or pupils who get this section", "`everyone`", "[Red, Amina]"});
    group.defer(when_form(), {"when", "The books of a series that have this section", "`always`", "[1, 2]"});
    group.add(spec(&SectionSpec::count), count_value(limits::kBookMazes, "mazes in a book"),
              {"count", "How many mazes. Where `strategy` or `algorithm` is a list, this many for each entry",
               "1", "6"});
    group.add(spec(&SectionSpec::level),
              or_word<std::optional<Ramp>>(ramp_value(number_value(1, kHighestLevel), "2", "6"), "none"),
              {"level", "How hard the mazes are, from 1 to 12", "Whatever comes", "{from: 2, to: 6}"});
    group.add(option(&MazeOptions::route),
              choice_value<RouteRule>({"route", "routes"}, {{"any", RouteRule::any},
                                                            {"puzzling", RouteRule::puzzling},
                                                            {"winding", RouteRule::winding},
                                                            {"tracing", RouteRule::tracing}}),
              {"route", "A route with real choices, one that also winds, or one path with no forks to trace",
               "`puzzling` with a `level`; otherwise, and in version 1, `any`", "winding"});
    group.add(
        spec(&SectionSpec::fair), flag_value(),
        {"fair", "Whether luck is evened out as well as effort, among mazes of one `level`",
         "`true` from level 3, except with `keys`, `starts` or `floors`; `false` before version 3", "false"});
    group.add(spec(&SectionSpec::guide), flag_value(),
              {"guide", "A dotted line down the middle of a path to trace", "`false`", "true"});
    group.add(
        &SectionKeys::themes,
        or_word<std::vector<Theme>>(one_or_more(theme_value(), theme_value().form.wording + "; or a list"),
                                    "none"),
        {"theme",
         "A small story for each maze, with its own icons, sentence, shape and tint. A list is used in turn",
         "None", "sea"});
    group.add(
        &SectionKeys::continues_scenes,
        choice_value<bool>({"order of scenes", "orders"}, {{"continue", true}, {"restart", false}}),
        {"scenes", "All of a theme's scenes, carrying on from book to book; or its first, in each section",
         "`continue`; `restart` before version 3", "restart"});
    group.add(&SectionKeys::scenery, scenery_value(),
              {"scenery", "A backdrop about the maze, with the theme's pictures or with these",
               "`true` with a theme, at one maze a page; `false` before version 3", "[tulip, cloud]"});
    group.add(
        spec(&SectionSpec::instructions),
        or_word<std::vector<std::string>>(one_or_more(text_value(), "text; or a list of texts"), "auto"),
        {"instruction", "The line that says what to do. A list is used in turn",
         "The theme's sentence, or the template's line", "Help the bee find the flower."});
    group.add(option(&MazeOptions::size), or_word<std::optional<GridSize>>(size_value(), "auto"),
              {"size", "Cells across and down; on a circle, rings",
               "Chosen to suit `level` and fill the page", "12x16"});
    group.add(spec(&SectionSpec::path_width),
              or_word<std::optional<Ramp>>(ramp_value(length_value("1mm", "100cm"), "20mm", "8mm"), "auto"),
              {"path_width", "The exact clear width between walls", "As wide as the page allows", "12mm"});
    group.add(spec(&SectionSpec::per_page), per_page_value(), {"per_page", "Mazes on a page", "1", "2"});
    add_maze_keys(group);
    group.add(spec(&SectionSpec::icons), or_word<std::vector<IconPair>>(icons_value(), "none"),
              {"icons", "Pictures at the start and the finish. A list is used in turn", "Arrows",
               "[mouse, cheese]"});
    for (std::size_t kind = 0; kind < kind_table().size(); ++kind) {
        const KindRow& row = kind_table()[kind];
        KeyInfo key = row.key;
        key.name = row.type.key;
        group.add([kind](SectionKeys& keys) -> auto& { return keys.kinds[kind]; },
                  or_word<std::shared_ptr<const KindSpec>>(row.reader, "none"), std::move(key));
    }
    group.add(
        spec(&SectionSpec::code), flag_value(),
        {"code",
         "Whether some boxes of a puzzle of boxes carry letters, which the pupil copies down along the route",
         "`true` in a class set, unless the boxes hold single letters; `false` before version 3", "false"});
    group.defer(
        redraw_form(),
        {"redraw", "Mazes to draw afresh, by their places in the section. Naming one again draws again",
         "None", "[1, 3]"});
    group.defer(section_id_form(),
                {"id", "Keeps the section's mazes when it moves. `id: 2` has those of the second section",
                 "Its place, from 1", "2"});
    return group;
}

}  // namespace

const Group<SectionKeys>& section_keys() {
    static const Group<SectionKeys> keys = describe_section();
    return keys;
}

}  // namespace mazebook

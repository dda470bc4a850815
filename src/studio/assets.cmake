# Writes OUTPUT, the source file behind assets.h, from the files in PAGE and in CONFIGS. Run with `cmake -P`.
set(rows "")
function(add_assets folder prefix)
    file(GLOB_RECURSE names RELATIVE "${folder}" "${folder}/*")
    list(FILTER names EXCLUDE REGEX "\\.pdf$|(^|/)\\.|~$")
    foreach(name IN LISTS names)
        file(READ "${folder}/${name}" bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND rows "    Asset{R\"(${prefix}${name})\", \"${bytes}\"sv},\n")
    endforeach()
    set(rows "${rows}" PARENT_SCOPE)
endfunction()
add_assets("${PAGE}" "")
add_assets("${CONFIGS}" configs/)

file(WRITE "${OUTPUT}" "// NOLINTBEGIN
#include \"studio/assets.h\"
using namespace std::string_view_literals;
namespace mazebook {
constexpr Asset kAssets[] = {
${rows}};
std::span<const Asset> studio_assets() { return kAssets; }
}
// NOLINTEND
")

# Bundles the studio's page, and builds it into mazebook_studio. A change to the page recompiles one small file.
find_program(ESBUILD esbuild REQUIRED)
find_path(MAZEBOOK_JS_MODULES preact/package.json PATHS /usr/share/nodejs /usr/lib/node_modules
    NO_CMAKE_FIND_ROOT_PATH REQUIRED
    DOC "The folder that holds preact, yaml and codemirror")

set(page "${CMAKE_CURRENT_LIST_DIR}/page")
set(bundle "${CMAKE_CURRENT_BINARY_DIR}/generated/page")
set(assets "${CMAKE_CURRENT_BINARY_DIR}/generated/studio_assets.cpp")
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS "${page}/*" "${PROJECT_SOURCE_DIR}/configs/*")

# Debian's Preact lacks the file that its "module" field names.
add_custom_command(OUTPUT "${assets}"
    COMMAND "${CMAKE_COMMAND}" -E env "NODE_PATH=${MAZEBOOK_JS_MODULES}" "${ESBUILD}"
        "studio=${page}/main.tsx" "${page}/index.html" "${page}/icon.svg" "--outdir=${bundle}"
        --bundle --minify --format=iife --target=es2021 --jsx-factory=h --log-level=warning
        --loader:.html=copy --loader:.svg=copy --main-fields=browser,main
    COMMAND "${CMAKE_COMMAND}" "-DPAGE=${bundle}" "-DCONFIGS=${PROJECT_SOURCE_DIR}/configs" "-DOUTPUT=${assets}"
        -P "${CMAKE_CURRENT_LIST_DIR}/assets.cmake"
    DEPENDS ${page_sources} "${CMAKE_CURRENT_LIST_DIR}/assets.cmake"
    COMMENT "Bundling the studio's page"
    VERBATIM)
add_library(mazebook_page STATIC "${assets}")
set_target_properties(mazebook_page PROPERTIES UNITY_BUILD OFF)
target_include_directories(mazebook_page PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mazebook_studio PRIVATE mazebook_page)

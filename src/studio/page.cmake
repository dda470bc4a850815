# Bundles the studio's page, and builds it into mazebook_studio. A change to the page recompiles one small file.
find_program(ESBUILD esbuild REQUIRED)
find_path(MAZEBOOK_JS_MODULES react-dom/package.json PATHS /usr/share/nodejs /usr/lib/node_modules REQUIRED
    DOC "The folder that holds react, react-dom, yaml, codemirror and jszip")

set(page "${CMAKE_CURRENT_LIST_DIR}/page")
set(bundle "${CMAKE_CURRENT_BINARY_DIR}/generated/page")
set(assets "${CMAKE_CURRENT_BINARY_DIR}/generated/studio_assets.cpp")
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS "${page}/*" "${PROJECT_SOURCE_DIR}/configs/*")

# Debian's JSZip lacks the file that it names for browsers, so its sources are bundled, without Node's streams.
add_custom_command(OUTPUT "${assets}"
    COMMAND "${CMAKE_COMMAND}" -E env "NODE_PATH=${MAZEBOOK_JS_MODULES}" "${ESBUILD}"
        "studio=${page}/main.tsx" "${page}/index.html" "${page}/icon.svg" "--outdir=${bundle}"
        --bundle --minify --format=iife --target=es2021 --jsx=automatic --log-level=warning
        --loader:.html=copy --loader:.svg=copy "--define:process.env.NODE_ENV=\"production\""
        --platform=neutral --main-fields=main --external:readable-stream --external:lie
    COMMAND "${CMAKE_COMMAND}" "-DPAGE=${bundle}" "-DCONFIGS=${PROJECT_SOURCE_DIR}/configs" "-DOUTPUT=${assets}"
        -P "${CMAKE_CURRENT_LIST_DIR}/assets.cmake"
    DEPENDS ${page_sources} "${CMAKE_CURRENT_LIST_DIR}/assets.cmake"
    COMMENT "Bundling the studio's page"
    VERBATIM)
add_library(mazebook_page STATIC "${assets}")
set_target_properties(mazebook_page PROPERTIES UNITY_BUILD OFF)
target_include_directories(mazebook_page PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mazebook_studio PRIVATE mazebook_page)

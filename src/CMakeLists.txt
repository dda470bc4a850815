find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
find_package(yaml-cpp REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(GRAPHICS REQUIRED IMPORTED_TARGET
    cairo cairo-pdf cairo-svg pangocairo pangoft2 fontconfig librsvg-2.0 gdk-pixbuf-2.0)

# yaml-cpp's target has a namespace from 0.8 on.
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# A folder is a library. SEES names the folders that it may include; USES, the libraries it keeps to itself.
function(mazebook_folder name)
    cmake_parse_arguments(FOLDER "" "" "SEES;USES" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(NOT sources) # TEMPORARY, until every folder has a source
        file(CONFIGURE OUTPUT "empty_${name}.cpp" CONTENT "")
        set(sources "${CMAKE_CURRENT_BINARY_DIR}/empty_${name}.cpp")
    endif()
    list(TRANSFORM FOLDER_SEES PREPEND mazebook_)
    add_library(mazebook_${name} STATIC ${sources})
    target_include_directories(mazebook_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(mazebook_${name} PUBLIC ${FOLDER_SEES} PRIVATE fmt::fmt ${FOLDER_USES})
endfunction()

mazebook_folder(base USES PkgConfig::GLIB)
mazebook_folder(grid SEES base)
mazebook_folder(maze SEES grid)
mazebook_folder(puzzle SEES maze)
mazebook_folder(frame SEES base)
mazebook_folder(paint SEES puzzle frame)
mazebook_folder(book SEES paint)
mazebook_folder(render SEES frame USES PkgConfig::GRAPHICS)
mazebook_folder(config SEES book USES yaml-cpp::yaml-cpp ${CSV_LIBRARY} PkgConfig::GLIB nlohmann_json::nlohmann_json)
mazebook_folder(app SEES config render USES nlohmann_json::nlohmann_json Threads::Threads)
mazebook_folder(cli SEES app USES Boost::program_options)

include(base/embed.cmake)
mazebook_embed(mazebook_base "${PROJECT_SOURCE_DIR}/templates")

add_executable(mazebook cli/main.cpp)
target_link_libraries(mazebook PRIVATE mazebook_cli)
target_compile_definitions(mazebook_cli PRIVATE MAZEBOOK_VERSION="${PROJECT_VERSION}")

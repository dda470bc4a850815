find_package(Catch2 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(POPPLER REQUIRED IMPORTED_TARGET poppler-cpp)

add_library(mazebook_testing INTERFACE)
target_include_directories(mazebook_testing INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mazebook_testing INTERFACE Catch2::Catch2WithMain fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(mazebook_testing INTERFACE
    MAZEBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CATCH_MAJOR_VERSION=${Catch2_VERSION_MAJOR})

# A test program for a folder of tests.
function(mazebook_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    if(sources)
        add_executable(${folder}_tests ${sources})
        target_link_libraries(${folder}_tests PRIVATE mazebook_testing ${ARGN})
        add_test(NAME ${folder} COMMAND ${folder}_tests)
    endif()
endfunction()

mazebook_tests(base mazebook_base)
mazebook_tests(grid mazebook_grid)
mazebook_tests(maze mazebook_maze)
mazebook_tests(config mazebook_config)
mazebook_tests(render mazebook_render PkgConfig::POPPLER)

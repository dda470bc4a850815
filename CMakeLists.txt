cmake_minimum_required(VERSION 3.22)
project(mazebook VERSION 3.0.0 DESCRIPTION "Print-ready books of mazes from a short YAML file" LANGUAGES CXX)

option(MAZEBOOK_TESTS "Build the tests and the benchmark" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# A fused multiply-add rounds differently, and would make a seed pick other mazes on another machine.
add_compile_options(-ffp-contract=off)
# Designated initialisers leave out the fields that keep their defaults.
add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # It sees an overlap that is not there in std::string's own code, when a literal is assigned or inserted.
    add_compile_options(-Wno-restrict)
endif()

add_subdirectory(src)
if(NOT EMSCRIPTEN)
    include(src/packaging/install.cmake)
endif()

if(MAZEBOOK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

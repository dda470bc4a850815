# What find_package(Boost) reads in the cross-build, where Boost's own build system is not run.
get_filename_component(boost_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(NOT TARGET Boost::headers)
    add_library(Boost::headers INTERFACE IMPORTED)
    target_include_directories(Boost::headers INTERFACE "${boost_prefix}/include")
    add_library(Boost::program_options INTERFACE IMPORTED)
    target_link_libraries(Boost::program_options INTERFACE
        Boost::headers "${boost_prefix}/lib/libboost_program_options.a")
endif()

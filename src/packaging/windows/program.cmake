# What makes the Windows program one file, with an icon, that takes paths in UTF-8.
enable_language(RC)
configure_file("${CMAKE_CURRENT_LIST_DIR}/program.rc.in" program.rc @ONLY)
target_sources(mazebook PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/program.rc")
target_link_libraries(mazebook_os PRIVATE shell32)
target_link_libraries(mazebook_studio PRIVATE ws2_32 mswsock)
# Static libraries need one another in an order that pkg-config does not keep.
target_link_libraries(mazebook PRIVATE -Wl,--start-group ${GRAPHICS_LDFLAGS} -Wl,--end-group)
target_link_options(mazebook PRIVATE -static -s -Wl,--gc-sections -Wl,--stack,8388608)

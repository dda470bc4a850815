# What `cmake --install` copies, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

configure_file("${CMAKE_CURRENT_LIST_DIR}/mazebook.1.in" mazebook.1 @ONLY)
install(TARGETS mazebook)
install(FILES "${PROJECT_BINARY_DIR}/mazebook.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${CMAKE_CURRENT_LIST_DIR}/completion.bash" RENAME mazebook
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${CMAKE_CURRENT_LIST_DIR}/mazebook.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${PROJECT_SOURCE_DIR}/src/studio/page/icon.svg" RENAME mazebook.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${CMAKE_INSTALL_DOCDIR}/docs")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/configs/" DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    \"${CMAKE_CURRENT_LIST_DIR}/notices\" linux \"${PROJECT_BINARY_DIR}/page\" \"${PROJECT_BINARY_DIR}/notices.txt\")")
install(FILES "${PROJECT_BINARY_DIR}/notices.txt" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
# The manual's pictures.
install(DIRECTORY "${PROJECT_SOURCE_DIR}/samples/" DESTINATION "${CMAKE_INSTALL_DOCDIR}/samples"
    FILES_MATCHING PATTERN "*.png")

# dpkg-shlibdeps finds the libraries, but nothing in the program's file tells of its fonts.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/packages.txt" fonts REGEX "^fonts ")
list(TRANSFORM fonts REPLACE "^fonts +([^ ]+).*" "\\1")
list(JOIN fonts ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The mazebook project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, bash-completion")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Makes worksheets, class sets and puzzle books as PDF, SVG or PNG,\nwith measured difficulty and an answer key.")
include(CPack)

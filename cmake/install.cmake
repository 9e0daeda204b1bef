# What `cmake --install` copies, and how `cpack -G DEB` wraps it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fewest)
install(TARGETS fewest fewest_c EXPORT fewest-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/fewest TYPE INCLUDE)
install(EXPORT fewest-targets NAMESPACE fewest:: DESTINATION ${package_folder})
write_basic_package_version_file(fewest-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/fewest-config.cmake ${PROJECT_BINARY_DIR}/fewest-config-version.cmake DESTINATION ${package_folder})
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

if(FEWEST_COMMAND)
  # Debian's zsh looks in vendor-completions under /usr and in site-functions under /usr/local. The prefix is known
  # only while installing, since `cpack` and `--prefix` both set it then.
  install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
      set(folder vendor-completions)
    endif()
    set(data \"${CMAKE_INSTALL_DATADIR}\")
    cmake_path(ABSOLUTE_PATH data BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
    file(INSTALL \"${PROJECT_SOURCE_DIR}/cli/shell/_fewest\" DESTINATION \"\${data}/zsh/\${folder}\")")
  install(FILES cli/shell/fewest.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME fewest)
  install(FILES cli/shell/fewest.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(TARGETS fewest_command)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The fewest authors")
set(CPACK_PACKAGE_DESCRIPTION "A command and a C++ library that solve Lights Out, and remove the fewest chess
pieces so that none attacks another.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)

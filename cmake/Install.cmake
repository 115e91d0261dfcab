include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/leaper")
install(TARGETS leaper EXPORT leaper-targets)
install(DIRECTORY include/leaper TYPE INCLUDE)
install(EXPORT leaper-targets NAMESPACE leaper:: DESTINATION "${package_folder}")
write_basic_package_version_file(leaper-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/leaper-config.cmake "${PROJECT_BINARY_DIR}/leaper-config-version.cmake" DESTINATION "${package_folder}")

if(LEAPER_COMMAND)
  install(TARGETS leaper_command)
endif()

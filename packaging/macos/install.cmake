set(contents Wordhall.app/Contents)
set(languages_destination ${contents}/Resources/languages)
set(licences_destination ${contents}/Resources/licences)

configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(wordhall PROPERTIES OUTPUT_NAME Wordhall
                      MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_BINARY_DIR}/Info.plist")
# macdeployqt finds Qt through the linked paths and then removes them.
set_target_properties(wordhall wordhall-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
                      INSTALL_RPATH "@executable_path/../Frameworks")
install(TARGETS wordhall BUNDLE DESTINATION .)
install(TARGETS wordhall-cli RUNTIME DESTINATION ${contents}/MacOS)
install(FILES macos/wordhall.icns DESTINATION ${contents}/Resources)

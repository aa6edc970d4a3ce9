# Install rules and package metadata. docs/installing.md gives the command for each installer.
set(app_id org.wordhall.Wordhall)
# The project has no web site or mailbox, and .example names are reserved.
set(homepage "https://wordhall.example")
set(maintainer "The Wordhall developers <developers@wordhall.example>")
set(copyright "Copyright (c) 2026 The Wordhall developers")
set(icons "${PROJECT_SOURCE_DIR}/resources/icons")

# Each platform installs the programs and sets languages_destination and licences_destination.
if(WIN32)
    include(windows/install.cmake)
elseif(APPLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
    include(linux/deb.cmake)
endif()

install(DIRECTORY "${WORDHALL_LANGUAGES_DIR}/" DESTINATION "${languages_destination}")
install(FILES "${PROJECT_SOURCE_DIR}/docs/third-party.md" DESTINATION "${licences_destination}")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE"
        DESTINATION "${licences_destination}" RENAME wordhall.txt)
install(FILES "${PROJECT_SOURCE_DIR}/resources/fonts/LICENSE.txt"
        DESTINATION "${licences_destination}" RENAME inter-font.txt)
install(FILES "${PROJECT_SOURCE_DIR}/resources/fonts/Andika-LICENSE.txt"
        DESTINATION "${licences_destination}" RENAME andika-font.txt)
if(NOT WORDHALL_GUMBO_SOURCE)
    install(FILES /usr/share/doc/libgumbo-dev/copyright RENAME gumbo.txt OPTIONAL
            DESTINATION "${licences_destination}")
endif()
# Neither Gumbo's licence file nor Debian's notice for it has this one.
install(FILES gumbo-decoder.txt DESTINATION "${licences_destination}")
# Debian ships a notice with Qt's translations. Qt's own builds ship none.
install(FILES /usr/share/doc/qt6-translations-l10n/copyright
        DESTINATION "${licences_destination}" RENAME qt-translations.txt OPTIONAL)

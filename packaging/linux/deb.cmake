set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wordhall)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "word games for families and classrooms")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, speech-dispatcher, \
speech-dispatcher-espeak-ng, pulseaudio-utils | pipewire-bin | alsa-utils")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Wordhall has five games, Hangman, Guess the Word, Tiles, Board and Spelling, a
spelling course and a word finder. It plays in English, German, French and
Spanish, or on your own word lists, and needs no network. The games also run in
a terminal.")
include(CPack)

# Speech and sounds for wordhall_ui. Without Qt's speech module only Windows has a voice.
# The module must be this Qt's own: that of another Qt on the system would not link.
find_package(Qt6TextToSpeech QUIET NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH PATHS "${Qt6_DIR}/..")
if(TARGET Qt6::TextToSpeech)
    set(qt_speech Qt6::TextToSpeech)
else()
    # The module's CMake package and header ask for Qt QML, for the sake of one macro. QML is too
    # large to install for that, so the library is found by name and the macro is defined here.
    set(qt_headers "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_HEADERS}")
    find_library(WORDHALL_QT_SPEECH_LIBRARY Qt6TextToSpeech NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
                 PATHS "${Qt6_DIR}/../..")
    if(WORDHALL_QT_SPEECH_LIBRARY AND EXISTS "${qt_headers}/QtTextToSpeech")
        set(qt_speech "${WORDHALL_QT_SPEECH_LIBRARY}")
        set(stand_ins "${CMAKE_CURRENT_BINARY_DIR}/stand-ins")
        file(CONFIGURE OUTPUT "${stand_ins}/QtQmlIntegration/qqmlintegration.h"
             CONTENT "#pragma once\n#define QML_ELEMENT\n")
        set_source_files_properties(ui/sound/qt_voice.cpp
                                    PROPERTIES INCLUDE_DIRECTORIES "${stand_ins}")
    endif()
endif()
if(qt_speech)
    target_link_libraries(wordhall_ui PRIVATE ${qt_speech})
    set_source_files_properties(ui/sound/qt_voice.cpp ui/sound/sapi_voice.cpp
                                PROPERTIES COMPILE_DEFINITIONS WORDHALL_QT_SPEECH)
elseif(WIN32)
    target_link_libraries(wordhall_ui PRIVATE ole32 sapi)
else()
    message(STATUS "Wordhall will have no voice: it needs Qt's TextToSpeech module")
endif()
if(WIN32)
    target_link_libraries(wordhall_ui PRIVATE winmm)
endif()
# Windows' headers define "near" and other common names as macros.
set_source_files_properties(ui/sound/sapi_voice.cpp ui/sound/system_sounds.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Speech and sounds for wordhall_ui. Without Qt's speech module only Windows has a voice.
find_package(Qt6 QUIET COMPONENTS TextToSpeech)
if(TARGET Qt6::TextToSpeech)
    target_link_libraries(wordhall_ui PRIVATE Qt6::TextToSpeech)
    set_source_files_properties(ui/sound/qt_voice.cpp ui/sound/sapi_voice.cpp
                                PROPERTIES COMPILE_DEFINITIONS WORDHALL_QT_SPEECH)
    find_package(Qt6 QUIET COMPONENTS QmlIntegration)
    if(NOT TARGET Qt6::QmlIntegration)
        # Qt Speech's header wants one macro from Qt QML, which is too large to install for that.
        set(stand_ins "${CMAKE_CURRENT_BINARY_DIR}/stand-ins")
        file(CONFIGURE OUTPUT "${stand_ins}/QtQmlIntegration/qqmlintegration.h"
             CONTENT "#pragma once\n#define QML_ELEMENT\n")
        set_source_files_properties(ui/sound/qt_voice.cpp
                                    PROPERTIES INCLUDE_DIRECTORIES "${stand_ins}")
    endif()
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

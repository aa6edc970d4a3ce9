# Speech and sounds for wordhall_ui.
if(WIN32)
    target_link_libraries(wordhall_ui PRIVATE ole32 sapi winmm)
elseif(APPLE)
    find_package(Qt6 QUIET COMPONENTS TextToSpeech)
    if(TARGET Qt6::TextToSpeech)
        target_link_libraries(wordhall_ui PRIVATE Qt6::TextToSpeech)
        target_compile_definitions(wordhall_ui PRIVATE WORDHALL_QT_SPEECH)
    else()
        message(STATUS "Wordhall will have no voice: it needs Qt's TextToSpeech module")
    endif()
endif()
# The systems' headers define "near" and other common names.
set_source_files_properties(ui/sound/dispatcher_voice.cpp ui/sound/sapi_voice.cpp
                            ui/sound/system_sounds.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(languages_destination languages)
set(licences_destination licences)
install(TARGETS wordhall wordhall-cli RUNTIME DESTINATION .)

function(wordhall_windows_resources program description)
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    configure_file(windows/program.rc.in "${script}" @ONLY)
    target_sources(${program} PRIVATE "${script}")
    if(MSVC)
        # The script already holds a manifest.
        set_property(TARGET ${program} APPEND PROPERTY LINK_OPTIONS /MANIFEST:NO)
    endif()
endfunction()

wordhall_windows_resources(wordhall "Wordhall")
wordhall_windows_resources(wordhall-cli "Wordhall in the terminal")

set(languages_destination "${CMAKE_INSTALL_DATADIR}/wordhall/languages")
set(licences_destination "${CMAKE_INSTALL_DATADIR}/wordhall/licences")
install(TARGETS wordhall wordhall-cli)
# A Qt outside the system's folders must still be found after installing.
set_target_properties(wordhall wordhall-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# Both follow SOURCE_DATE_EPOCH.
string(TIMESTAMP date "%Y-%m-%d" UTC)
string(TIMESTAMP changelog_date "%a, %d %b %Y 00:00:00 +0000" UTC)

# Fills in linux/NAME.in and installs it compressed, with no time stamp, as Debian asks.
function(wordhall_install_compressed name destination)
    set(filled "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    configure_file(linux/${name}.in "${filled}" @ONLY)
    execute_process(COMMAND gzip -9nc "${filled}" OUTPUT_FILE "${filled}.gz"
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${filled}.gz" DESTINATION "${destination}")
endfunction()

set(documents "${CMAKE_INSTALL_DATADIR}/doc/wordhall")
wordhall_install_compressed(wordhall.1 "${CMAKE_INSTALL_MANDIR}/man1")
wordhall_install_compressed(wordhall-cli.1 "${CMAKE_INSTALL_MANDIR}/man1")
wordhall_install_compressed(changelog "${documents}")
install(FILES linux/copyright DESTINATION "${documents}")

configure_file(linux/${app_id}.metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES linux/${app_id}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES linux/${app_id}.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
foreach(size 16 32 48 64 128 256 512)
    install(FILES "${icons}/wordhall-${size}.png" RENAME ${app_id}.png
            DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps")
endforeach()

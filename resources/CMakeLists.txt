# Writes NAME.qrc at configure time. FILES are absolute paths; each is named by its path below BASE.
function(wordhall_resource_list name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PREFIX;BASE" "FILES")
    set(entries "")
    foreach(file IN LISTS arg_FILES)
        if(arg_BASE)
            file(RELATIVE_PATH alias "${arg_BASE}" "${file}")
        else()
            get_filename_component(alias "${file}" NAME)
        endif()
        string(REPLACE "&" "&amp;" file "${file}")
        string(APPEND entries "<file alias=\"${alias}\">${file}</file>\n")
    endforeach()
    file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc" @ONLY
         CONTENT "<RCC><qresource prefix=\"@arg_PREFIX@\">\n@entries@</qresource></RCC>\n")
endfunction()

# Adds files to `target`. rcc's two-pass mode spares the compiler megabytes of array text.
function(wordhall_embed target name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "COMPRESSION" "")
    wordhall_resource_list(${name} ${arg_UNPARSED_ARGUMENTS})
    qt_add_big_resources(objects "${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc"
                         OPTIONS --compress-algo ${arg_COMPRESSION} --no-zstd)
    set_target_properties(rcc_object_${name} PROPERTIES UNITY_BUILD OFF)
    target_sources(${target} PRIVATE ${objects})
endfunction()

add_library(wordhall_resources STATIC)
set_target_properties(wordhall_resources PROPERTIES LINKER_LANGUAGE CXX AUTOMOC OFF)
target_link_libraries(wordhall_resources PUBLIC Qt6::Core)

set(WORDHALL_LANGUAGES_DIR "${PROJECT_BINARY_DIR}/share/wordhall/languages" CACHE INTERNAL "")
add_subdirectory(words)
target_sources(wordhall_resources PRIVATE $<TARGET_OBJECTS:wordhall_word_tables>)
add_dependencies(wordhall_resources wordhall_languages)

wordhall_embed(wordhall_resources interface PREFIX / COMPRESSION none BASE "${PROJECT_SOURCE_DIR}"
               FILES "${CMAKE_CURRENT_SOURCE_DIR}/fonts/Inter-Medium.otf"
                     "${CMAKE_CURRENT_SOURCE_DIR}/fonts/Inter-Bold.otf"
                     "${CMAKE_CURRENT_SOURCE_DIR}/fonts/LICENSE.txt"
                     "${CMAKE_CURRENT_SOURCE_DIR}/fonts/Andika-Regular.ttf"
                     "${CMAKE_CURRENT_SOURCE_DIR}/fonts/Andika-Bold.ttf"
                     "${CMAKE_CURRENT_SOURCE_DIR}/fonts/Andika-LICENSE.txt"
                     "${PROJECT_SOURCE_DIR}/LICENSE")

# Qt's own dialog strings go with the language files, since Debian's copies are under the GPL.
find_path(WORDHALL_QT_TRANSLATIONS qtbase_de.qm NO_CMAKE_FIND_ROOT_PATH REQUIRED
          HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}" /usr/share/qt6/translations)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
foreach(language IN LISTS WORDHALL_LANGUAGES)
    set(catalogue "${WORDHALL_QT_TRANSLATIONS}/qtbase_${language}.qm")
    if(EXISTS "${catalogue}" AND NOT language STREQUAL en)
        configure_file("${catalogue}" "${WORDHALL_LANGUAGES_DIR}/qtbase_${language}.qm" COPYONLY)
    endif()
endforeach()
wordhall_embed(wordhall_resources translations PREFIX /translations COMPRESSION none
               FILES ${compiled_catalogues})

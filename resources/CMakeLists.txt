# Writes a .qrc at configure time and adds it to `target`. FILES are absolute paths; each is named
# by its path below BASE. rcc's two-pass mode spares the compiler megabytes of array text.
function(wordhall_embed target name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "PREFIX;BASE;COMPRESSION" "FILES")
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
    set(qrc "${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc")
    file(CONFIGURE OUTPUT "${qrc}" @ONLY
         CONTENT "<RCC><qresource prefix=\"@arg_PREFIX@\">\n@entries@</qresource></RCC>\n")
    qt_add_big_resources(objects "${qrc}" OPTIONS --compress-algo ${arg_COMPRESSION} --no-zstd)
    set_target_properties(rcc_object_${name} PROPERTIES UNITY_BUILD OFF)
    target_sources(${target} PRIVATE ${objects})
endfunction()

add_library(wordhall_resources STATIC)
set_target_properties(wordhall_resources PROPERTIES LINKER_LANGUAGE CXX AUTOMOC OFF)
target_link_libraries(wordhall_resources PUBLIC Qt6::Core)

# Dictionaries are indexed here, once, so that the programs parse nothing at start-up.
set(WORDHALL_INDEXER "" CACHE FILEPATH "A wordhall-indexer for this machine, when cross-compiling")
set(indexer "${WORDHALL_INDEXER}")
if(NOT indexer)
    set(indexer wordhall-indexer)
endif()
function(wordhall_index language output)
    set(words "${CMAKE_CURRENT_SOURCE_DIR}/words/${language}/words.txt")
    add_custom_command(OUTPUT "${output}" COMMAND ${indexer} ${language} "${words}" "${output}"
                       DEPENDS ${indexer} "${words}" VERBATIM)
endfunction()

wordhall_index(en "${CMAKE_CURRENT_BINARY_DIR}/en.lexicon")
wordhall_embed(wordhall_resources word_index PREFIX /words COMPRESSION none
               FILES "${CMAKE_CURRENT_BINARY_DIR}/en.lexicon")

# The other languages stay outside the programs, each beside its own licence.
set(WORDHALL_LANGUAGES_DIR "${PROJECT_BINARY_DIR}/share/wordhall/languages" CACHE INTERNAL "")
set(language_files "")
foreach(language de fr es)
    configure_file(words/${language}/LICENSE.txt "${WORDHALL_LANGUAGES_DIR}/${language}-LICENSE.txt"
                   COPYONLY)
    wordhall_index(${language} "${WORDHALL_LANGUAGES_DIR}/${language}.lexicon")
    list(APPEND language_files "${WORDHALL_LANGUAGES_DIR}/${language}.lexicon")
endforeach()
add_custom_target(wordhall_languages ALL DEPENDS ${language_files})

file(GLOB word_texts CONFIGURE_DEPENDS
     words/*/blocked.txt words/en/LICENSE.txt words/en/meanings/*.txt words/packs/*.txt)
wordhall_embed(wordhall_resources word_texts PREFIX /words COMPRESSION zlib
               BASE "${CMAKE_CURRENT_SOURCE_DIR}/words" FILES ${word_texts})

wordhall_embed(wordhall_resources interface PREFIX / COMPRESSION none BASE "${PROJECT_SOURCE_DIR}"
               FILES "${CMAKE_CURRENT_SOURCE_DIR}/fonts/Inter-Medium.otf"
                     "${CMAKE_CURRENT_SOURCE_DIR}/fonts/Inter-Bold.otf"
                     "${CMAKE_CURRENT_SOURCE_DIR}/fonts/LICENSE.txt"
                     "${PROJECT_SOURCE_DIR}/LICENSE")

# Qt's own dialog strings go with the language files, since Debian's copies are under the GPL.
find_path(WORDHALL_QT_TRANSLATIONS qtbase_de.qm NO_CMAKE_FIND_ROOT_PATH REQUIRED
          HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}" /usr/share/qt6/translations)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
foreach(language de fr es)
    configure_file("${WORDHALL_QT_TRANSLATIONS}/qtbase_${language}.qm"
                   "${WORDHALL_LANGUAGES_DIR}/qtbase_${language}.qm" COPYONLY)
endforeach()
wordhall_embed(wordhall_resources translations PREFIX /translations COMPRESSION none
               FILES ${compiled_catalogues})

# Every folder with a language.json is a built-in language. Its data is built into files beside the
# programs, which both of them map; see docs/word-data.md.
set(here "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB descriptions CONFIGURE_DEPENDS */language.json)

# Only these small tables are embedded. A program that links the layers in the build tree has no
# data beside it, so one of them says where the build put it.
file(CONFIGURE OUTPUT build-folder.txt CONTENT "@WORDHALL_LANGUAGES_DIR@" @ONLY)
wordhall_resource_list(word_tables PREFIX /words BASE "${here}"
                       FILES ${descriptions} "${here}/alphabets.json" "${here}/list_words.json")
wordhall_resource_list(word_folder PREFIX /words
                       FILES "${CMAKE_CURRENT_BINARY_DIR}/build-folder.txt")
qt_add_resources(tables "${CMAKE_CURRENT_BINARY_DIR}/word_tables.qrc"
                 "${CMAKE_CURRENT_BINARY_DIR}/word_folder.qrc" OPTIONS --no-compress)
add_library(wordhall_word_tables OBJECT ${tables})
set_target_properties(wordhall_word_tables PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
target_link_libraries(wordhall_word_tables PUBLIC Qt6::Core)

set(WORDHALL_INDEXER "" CACHE FILEPATH "A wordhall-indexer for this machine, when cross-compiling")
set(indexer "${WORDHALL_INDEXER}")
if(NOT indexer)
    set(indexer wordhall-indexer)
endif()

# The large files are indexed here, once, so that the programs parse nothing at start-up.
function(wordhall_index language source kind)
    set(input "${here}/${language}/${source}")
    set(output "${WORDHALL_LANGUAGES_DIR}/${language}.${kind}")
    if(EXISTS "${input}")
        add_custom_command(OUTPUT "${output}" DEPENDS ${indexer} "${input}" VERBATIM
                           COMMAND ${indexer} ${kind} ${language} "${input}" "${output}")
        set(built ${built} "${output}" PARENT_SCOPE)
    endif()
endfunction()

# Packs a folder's small texts and pictures into NAME.rcc, and puts its licence beside that.
function(wordhall_word_archive name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${name}/*.txt" "${name}/*.png")
    list(FILTER files EXCLUDE REGEX "/(words|entries|LICENSE)\\.txt$")
    wordhall_resource_list(${name} PREFIX /word-data BASE "${here}" FILES ${files})
    set(list "${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc")
    set(archive "${WORDHALL_LANGUAGES_DIR}/${name}.rcc")
    add_custom_command(OUTPUT "${archive}" DEPENDS "${list}" ${files} VERBATIM
                       COMMAND Qt6::rcc --binary --no-zstd --compress-algo zlib --compress 6
                               --threshold 20 "${list}" -o "${archive}")
    if(EXISTS "${here}/${name}/LICENSE.txt")
        configure_file(${name}/LICENSE.txt "${WORDHALL_LANGUAGES_DIR}/${name}-LICENSE.txt" COPYONLY)
    endif()
    set(built ${built} "${archive}" PARENT_SCOPE)
endfunction()

set(built "")
set(languages "")
foreach(description IN LISTS descriptions)
    get_filename_component(folder "${description}" DIRECTORY)
    get_filename_component(language "${folder}" NAME)
    wordhall_index(${language} words.txt lexicon)
    wordhall_index(${language} entries.txt entries)
    wordhall_word_archive(${language})
    list(APPEND languages ${language})
endforeach()
wordhall_word_archive(common)
add_custom_target(wordhall_languages ALL DEPENDS ${built})
set(WORDHALL_LANGUAGES ${languages} PARENT_SCOPE)

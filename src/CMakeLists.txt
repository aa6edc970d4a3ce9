# Gives a target every source file under src/<folder>, and the project's compiler settings.
function(wordhall_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE WORDHALL_VERSION="${PROJECT_VERSION}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
                               -Wno-missing-field-initializers $<$<BOOL:${WORDHALL_WERROR}>:-Werror>)
    endif()
endfunction()

# A layer links only the layers below it, so the linker enforces the architecture.
function(wordhall_layer name)
    add_library(wordhall_${name} STATIC)
    wordhall_sources(wordhall_${name} ${name})
    target_link_libraries(wordhall_${name} PUBLIC ${ARGN})
endfunction()

wordhall_layer(core wordhall_resources)
wordhall_layer(formats wordhall_core)
include(formats/minizip.cmake)
include(formats/gumbo.cmake)
target_link_libraries(wordhall_formats PRIVATE wordhall_minizip wordhall_gumbo)
wordhall_layer(words wordhall_formats)
find_package(Threads REQUIRED)
wordhall_layer(games wordhall_words Threads::Threads)
wordhall_layer(learning wordhall_games)
wordhall_layer(storage wordhall_learning)
# Windows' headers define "near" and other common names as macros.
set_source_files_properties(formats/text_decoder.cpp storage/files/write_lock.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
wordhall_layer(session wordhall_storage)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT MSVC AND NOT APPLE)
    # Each step through the rack index counts bits. Every x86-64 processor since 2008 can.
    target_compile_options(wordhall_words PRIVATE -mpopcnt)
endif()

# The words layer needs the indexer's output, so the indexer cannot link that layer itself.
add_executable(wordhall-indexer core/result.cpp core/language_data.cpp core/letter_case.cpp
               words/alphabet.cpp words/entry_table.cpp words/languages.cpp words/lexicon.cpp
               words/rack_index.cpp words/rack_index_builder.cpp)
wordhall_sources(wordhall-indexer indexer)
target_link_libraries(wordhall-indexer PRIVATE wordhall_word_tables)
set_target_properties(wordhall-indexer PROPERTIES AUTOMOC OFF EXCLUDE_FROM_ALL ON
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")

# Learns the worth of kept tiles in Board. Its output is committed.
add_executable(wordhall-leaves)
wordhall_sources(wordhall-leaves leaves)
target_link_libraries(wordhall-leaves PRIVATE wordhall_games)
set_target_properties(wordhall-leaves PROPERTIES AUTOMOC OFF
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")

add_executable(wordhall-cli)
wordhall_sources(wordhall-cli cli)
target_link_libraries(wordhall-cli PRIVATE wordhall_session)

wordhall_layer(ui wordhall_session Qt6::Widgets Qt6::PrintSupport Qt6::Concurrent)
file(GLOB forms CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/forms/*.ui")
qt_wrap_ui(form_headers ${forms})
set_source_files_properties(${form_headers} PROPERTIES SKIP_AUTOMOC ON)
target_sources(wordhall_ui PRIVATE ${form_headers})
target_include_directories(wordhall_ui SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
include(ui/sound/sound.cmake)
if(UNIX AND NOT APPLE)
    # Only to hear from the desktop whether it is light or dark.
    find_package(Qt6 QUIET COMPONENTS DBus)
    if(TARGET Qt6::DBus)
        target_link_libraries(wordhall_ui PUBLIC Qt6::DBus)
        target_compile_definitions(wordhall_ui PUBLIC WORDHALL_DBUS)
    endif()
endif()

add_executable(wordhall WIN32 MACOSX_BUNDLE)
wordhall_sources(wordhall app)
target_link_libraries(wordhall PRIVATE wordhall_ui)

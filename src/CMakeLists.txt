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

wordhall_layer(formats Qt6::Core)

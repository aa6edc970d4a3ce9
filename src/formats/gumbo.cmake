# The target wordhall_gumbo: the system's HTML parser, or else one built from its source.
set(WORDHALL_GUMBO_SOURCE "" CACHE PATH "Gumbo's source, where it is not installed")

if(WORDHALL_GUMBO_SOURCE)
    enable_language(C)
    file(GLOB files "${WORDHALL_GUMBO_SOURCE}/src/*.c")
    add_library(wordhall_gumbo STATIC ${files})
    set_target_properties(wordhall_gumbo PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_include_directories(wordhall_gumbo SYSTEM PUBLIC "${WORDHALL_GUMBO_SOURCE}/src")
    if(MSVC)
        target_include_directories(wordhall_gumbo PRIVATE "${WORDHALL_GUMBO_SOURCE}/visualc/include")
    endif()
else()
    # Built in where it can be, since each Debian release names the shared one differently.
    find_library(GUMBO_ARCHIVE NAMES libgumbo.a gumbo REQUIRED)
    add_library(wordhall_gumbo INTERFACE)
    target_link_libraries(wordhall_gumbo INTERFACE "${GUMBO_ARCHIVE}")
endif()

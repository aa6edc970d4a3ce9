# The target wordhall_minizip: the system's minizip, or else one built from zlib's source.
set(WORDHALL_ZLIB_SOURCE "" CACHE PATH "zlib's source, where minizip is not installed")

if(WORDHALL_ZLIB_SOURCE)
    enable_language(C)
    set(files adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c contrib/minizip/ioapi.c
              contrib/minizip/unzip.c)
    list(TRANSFORM files PREPEND "${WORDHALL_ZLIB_SOURCE}/")
    add_library(wordhall_minizip STATIC ${files})
    set_target_properties(wordhall_minizip PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_include_directories(wordhall_minizip SYSTEM PUBLIC "${WORDHALL_ZLIB_SOURCE}"
                               "${WORDHALL_ZLIB_SOURCE}/contrib/minizip")
else()
    find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h)
    find_library(MINIZIP_LIBRARY minizip)
    if(NOT MINIZIP_INCLUDE_DIR OR NOT MINIZIP_LIBRARY)
        message(FATAL_ERROR "minizip was not found. Install it (libminizip-dev and zlib1g-dev on "
                            "Debian), or set WORDHALL_ZLIB_SOURCE to a folder with zlib's source.")
    endif()
    add_library(wordhall_minizip INTERFACE)
    target_include_directories(wordhall_minizip SYSTEM INTERFACE "${MINIZIP_INCLUDE_DIR}/minizip")
    target_link_libraries(wordhall_minizip INTERFACE "${MINIZIP_LIBRARY}")
endif()

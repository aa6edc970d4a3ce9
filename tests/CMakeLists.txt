find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
if(NOT MSVC)
    # Test code compiles several times faster unoptimised; the layers it calls stay optimised.
    set(test_compile_options -O0)
endif()

add_library(test_support STATIC support/test_registry.cpp)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC Qt6::Test)
target_compile_options(test_support PUBLIC ${test_compile_options})
target_compile_definitions(test_support PUBLIC
    WORDHALL_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    WORDHALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program per folder keeps linking short. Each *_test.cpp in it is a CTest test of its own.
function(wordhall_test_suite folder main)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    add_executable(${folder}_tests ${sources} support/${main})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600)
        # These save after every move, and would spend most of their time waiting for the disk.
        if(folder MATCHES "^(storage|session|ui)$" AND IS_DIRECTORY /dev/shm)
            set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
        endif()
    endforeach()
endfunction()

wordhall_test_suite(core core_main.cpp wordhall_core)
wordhall_test_suite(formats core_main.cpp wordhall_formats)

if(WORDHALL_FUZZ)
    add_subdirectory(fuzz)
endif()
foreach(layer words games learning storage session cli)
    wordhall_test_suite(${layer} core_main.cpp wordhall_session)
    target_compile_definitions(${layer}_tests PRIVATE WORDHALL_CLI="$<TARGET_FILE:wordhall-cli>")
    add_dependencies(${layer}_tests wordhall-cli)
endforeach()

# These answer before there is a QGuiApplication, so the list of pages must not need one.
foreach(option help version)
    add_test(NAME app/${option} COMMAND wordhall --${option})
endforeach()

if(WORDHALL_BENCHMARKS)
    add_subdirectory(benchmarks)
    add_subdirectory(benchmarks/window)
endif()

file(GLOB window_support_sources CONFIGURE_DEPENDS window_support/*.cpp)
add_library(window_support STATIC ${window_support_sources})
target_link_libraries(window_support PUBLIC test_support wordhall_ui)
add_dependencies(window_support wordhall_languages)
wordhall_test_suite(ui gui_main.cpp window_support)

add_executable(wordhall-screenshots EXCLUDE_FROM_ALL screenshots/main.cpp)
target_link_libraries(wordhall-screenshots PRIVATE window_support)
add_custom_target(screenshots COMMAND wordhall-screenshots "${PROJECT_BINARY_DIR}/screenshots"
                  VERBATIM)

# Debian installs pyatspi for the system's Python alone. An X server resets, and forgets its
# keyboard layout, when its last client leaves unless it is told not to.
find_program(XVFB_RUN xvfb-run)
find_program(DBUS_RUN_SESSION dbus-run-session)
execute_process(COMMAND /usr/bin/python3 -c "import importlib.util as u; assert u.find_spec('pyatspi')"
                RESULT_VARIABLE pyatspi_missing OUTPUT_QUIET ERROR_QUIET)
if(XVFB_RUN AND DBUS_RUN_SESSION AND pyatspi_missing EQUAL 0)
    add_test(NAME desktop/desktop_test
             COMMAND ${XVFB_RUN} -a -s "-screen 0 1280x800x24 -noreset" ${DBUS_RUN_SESSION} --
                     /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/desktop/desktop_test.py"
                     $<TARGET_FILE:wordhall>)
    set_tests_properties(desktop/desktop_test PROPERTIES TIMEOUT 600)
else()
    message(STATUS "The desktop test is left out: it needs xvfb, dbus and python3-pyatspi")
endif()

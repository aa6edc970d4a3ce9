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
    endforeach()
endfunction()

wordhall_test_suite(formats core_main.cpp wordhall_formats)

if(WORDHALL_FUZZ)
    add_subdirectory(fuzz)
endif()
foreach(layer words games storage session cli)
    wordhall_test_suite(${layer} core_main.cpp wordhall_session)
    target_compile_definitions(${layer}_tests PRIVATE WORDHALL_CLI="$<TARGET_FILE:wordhall-cli>")
    add_dependencies(${layer}_tests wordhall-cli)
endforeach()
if(WORDHALL_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()

cmake_minimum_required(VERSION 3.22)
# The programs, the installers and their metadata all take the version from this line.
project(Wordhall VERSION 1.2.0 DESCRIPTION "Word games for families and classrooms" LANGUAGES CXX)

option(WORDHALL_TESTS "Build the tests" ON)
option(WORDHALL_BENCHMARKS "Build the benchmarks" OFF)
option(WORDHALL_WERROR "Treat compiler warnings in src/ as errors" OFF)
option(WORDHALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(WORDHALL_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
# Qt's headers dominate compile time, and a unity build parses them far less often.
option(CMAKE_UNITY_BUILD "Compile source files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Source files per batch")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets PrintSupport LinguistTools)
set(CMAKE_AUTOMOC ON)

if(WORDHALL_SANITIZE OR WORDHALL_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -g1)
    add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(WORDHALL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(resources)
add_subdirectory(src)
add_subdirectory(packaging)
if(WORDHALL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

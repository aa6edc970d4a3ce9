# Each NAME_fuzzer.cpp is one libFuzzer program. run.sh builds and runs them.
file(GLOB fuzzers CONFIGURE_DEPENDS "*_fuzzer.cpp")
foreach(source IN LISTS fuzzers)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE wordhall_formats)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

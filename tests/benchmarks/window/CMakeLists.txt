add_executable(empty-window empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)
set_target_properties(empty-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")

add_executable(key-benchmark key_benchmark.cpp)
add_executable(window-sweep window_sweep.cpp school_year.cpp)
foreach(target key-benchmark window-sweep)
    target_link_libraries(${target} PRIVATE window_support)
endforeach()

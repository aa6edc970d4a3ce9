add_executable(empty-window empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)
set_target_properties(empty-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")

foreach(name key long_log report)
    string(REPLACE _ - target ${name}-benchmark)
    add_executable(${target} ${name}_benchmark.cpp)
    target_link_libraries(${target} PRIVATE window_support)
endforeach()

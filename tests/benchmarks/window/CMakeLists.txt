add_executable(empty-window empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)
set_target_properties(empty-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")

add_executable(report-benchmark report_benchmark.cpp)
target_link_libraries(report-benchmark PRIVATE window_support)

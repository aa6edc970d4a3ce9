# The peer that `solve --batch` is measured against. It uses none of the product's code, and may
# use the same processor instructions.
add_executable(letter-count-scan letter_count_scan.cpp)
set_target_properties(letter-count-scan PROPERTIES AUTOMOC OFF)
target_compile_options(letter-count-scan PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O3>
                       $<$<CXX_COMPILER_ID:GNU>:-funroll-loops>
                       $<FILTER:$<TARGET_PROPERTY:wordhall_words,COMPILE_OPTIONS>,INCLUDE,^-m>)
add_dependencies(letter-count-scan wordhall-cli)

option(MEADOW_FUZZ "Link the fuzzer, which needs Clang" OFF)

# Compiled in every build, so that API changes cannot break it unnoticed.
add_library(meadow_fuzz_target OBJECT fuzz_readers.cpp)
target_link_libraries(meadow_fuzz_target PUBLIC meadow_model)

if(MEADOW_FUZZ)
    add_executable(meadow-fuzz)
    target_link_libraries(meadow-fuzz PRIVATE meadow_fuzz_target)
    target_link_options(meadow-fuzz PRIVATE -fsanitize=fuzzer)
endif()

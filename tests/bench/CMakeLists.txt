qt_add_executable(meadow-bench
    benchmark_groups.h
    command_bench.cpp
    compare_bench.cpp
    golly_case.cpp golly_case.h
    grading_bench.cpp
    huglife_bench.cpp
    main.cpp
    measurement.cpp measurement.h
    teaching_bench.cpp
    timed_window.h
    window_bench.cpp
)
target_link_libraries(meadow-bench PRIVATE meadow_app)
target_compile_definitions(meadow-bench PRIVATE MEADOW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
meadow_depend_on_programs(meadow-bench)

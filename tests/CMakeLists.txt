# clang-tidy looks for its configuration next to the unity sources.
configure_file(.clang-tidy .clang-tidy COPYONLY)

find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
find_package(rapidcheck REQUIRED)

# Tests compare with plain string literals.
get_directory_property(definitions COMPILE_DEFINITIONS)
list(REMOVE_ITEM definitions QT_NO_CAST_FROM_ASCII)
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "${definitions}")
# Optimizing the tests' own code would double the build time with no benefit.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

# Makes `target` depend on the programs that it runs, except in the lint preset, which builds only
# moc's output.
function(meadow_depend_on_programs target)
    if(NOT CMAKE_GLOBAL_AUTOGEN_TARGET)
        add_dependencies(${target} meadow meadow-cli)
    endif()
endfunction()

add_subdirectory(bench)
add_subdirectory(fuzz)

qt_add_library(meadow_test_support STATIC
    support/external_tools.cpp support/external_tools.h
    support/generators.cpp support/generators.h
    support/grading_fixtures.cpp support/grading_fixtures.h
    support/inference_fixtures.cpp support/inference_fixtures.h
    support/mutant_fixtures.cpp support/mutant_fixtures.h
    support/process_helpers.cpp support/process_helpers.h
    support/reference_automaton.cpp support/reference_automaton.h
    support/sample_findings.cpp support/sample_findings.h
    support/sentence_interpreter.cpp support/sentence_interpreter.h
    support/simulation_helpers.cpp support/simulation_helpers.h
    support/step_gate.cpp support/step_gate.h
    support/test_files.cpp support/test_files.h
    support/test_registry.cpp support/test_registry.h
)
target_link_libraries(meadow_test_support PUBLIC meadow_session meadow_translations Qt6::Test rapidcheck LibArchive::LibArchive)
target_compile_definitions(meadow_test_support PUBLIC
    MEADOW_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    MEADOW_BINARY_DIR="${PROJECT_BINARY_DIR}"
    MEADOW_CMAKE="${CMAKE_COMMAND}"
    MEADOW_CPACK="${CMAKE_CPACK_COMMAND}"
    MEADOW_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
)
target_precompile_headers(meadow_test_support PRIVATE <QtCore> <QTest> <rapidcheck.h>)

qt_add_library(meadow_window_test_support STATIC
    support/monkey.cpp support/monkey.h
    support/window_driver.cpp support/window_driver.h
    support/window_driver_text.cpp support/window_driver_text.h
    support/window_main.cpp
)
target_link_libraries(meadow_window_test_support PUBLIC meadow_test_support meadow_app Qt6::Network)
target_precompile_headers(meadow_window_test_support PRIVATE <QtWidgets> <QTest> <rapidcheck.h>)

# One program for each directory of tests, and one CTest entry for each class in it: the file
# foo_bar_test.cpp holds FooBarTest. Tests of "external" read ../shared/cases, or skip.
function(meadow_add_tests directory support_library)
    set(program ${directory}-tests)
    list(TRANSFORM ARGN PREPEND ${directory}/ OUTPUT_VARIABLE sources)
    qt_add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE ${support_library})
    target_precompile_headers(${program} REUSE_FROM ${support_library})
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM name)
        add_test(NAME ${directory}/${name} COMMAND ${program} ${name})
        set_tests_properties(${directory}/${name} PROPERTIES LABELS ${directory})
        if(directory STREQUAL "external")
            set_tests_properties(${directory}/${name} PROPERTIES SKIP_RETURN_CODE 77)
        endif()
    endforeach()
endfunction()

meadow_add_tests(model meadow_test_support
    analysis/alignment_test.cpp
    analysis/diagnosis_test.cpp
    analysis/finding_test.cpp
    analysis/inference/counterexample_test.cpp
    analysis/inference/loop_hypothesis_search_test.cpp
    analysis/inference/mutation_generator_test.cpp
    analysis/inference/observation_bitsets_test.cpp
    analysis/inference/observation_table_test.cpp
    analysis/inference/postfix_rule_list_test.cpp
    analysis/inference/predicate_table_test.cpp
    analysis/inference/rule_diff_test.cpp
    analysis/inference/rule_search_test.cpp
    analysis/root_error_list_test.cpp
    analysis/sentence_fixture_test.cpp
    analysis/suite_test.cpp
    analysis/trace_name_resolver_test.cpp
    analysis/trace_test.cpp
    analysis/transcript_reader_test.cpp
    automaton/custom_species_test.cpp
    automaton/foxes_test.cpp
    automaton/netlist_builder_test.cpp
    automaton/stepper_test.cpp
    checking/java_source_test.cpp
    checking/probe_power_test.cpp
    conditions/condition_test.cpp
    conditions/condition_wording_test.cpp
    core/background_task_test.cpp
    core/java_random_test.cpp
    formats/grid_reader_test.cpp
    formats/huglife_world_file_test.cpp
    formats/lesson_file_test.cpp
    formats/pattern_reader_test.cpp
    formats/reference_output_test.cpp
    grading/scoring_test.cpp
    grading/submission_loader_test.cpp
    huglife/creatures_test.cpp
    huglife/custom_creature_test.cpp
    huglife/huglife_state_test.cpp
    rule_file/rule_file_test.cpp
    rule_file/rule_variant_test.cpp
    simulation/timeline_test.cpp
    teaching/bundled_lesson_test.cpp
    teaching/questions_test.cpp
    teaching/rule_overview_test.cpp
)
meadow_add_tests(app meadow_window_test_support
    change_mark_test.cpp
    cli/check_cli_test.cpp
    cli/cli_test.cpp
    cli/compare_cli_test.cpp
    cli/grade_cli_test.cpp
    cli/grading_results_test.cpp
    cli/hug_cli_test.cpp
    cli/lab_check_test.cpp
    cli/program_check_test.cpp
    cli/rules_cli_test.cpp
    cli/sandbox_test.cpp
    compare_evidence_test.cpp
    compare_window_test.cpp
    editor_test.cpp
    export_test.cpp
    fault_injection_test.cpp
    grading_window_test.cpp
    grid_test.cpp
    heat_map_test.cpp
    huglife_window_test.cpp
    image_export_test.cpp
    include_dependency_test.cpp
    lesson_hint_test.cpp
    lesson_test.cpp
    manual_test.cpp
    monkey_test.cpp
    package_test.cpp
    projector_test.cpp
    sentences_window_test.cpp
    sweep_test.cpp
    teach_test.cpp
    teaching_export_test.cpp
    translation_test.cpp
    variant_test.cpp
    web_page_export_test.cpp
    workbench_test.cpp
    worksheet_test.cpp
)
meadow_add_tests(external meadow_window_test_support
    file_cases_test.cpp
    foxes_reference_test.cpp
    huglife_reference_test.cpp
    iowa_test.cpp
    java_cases_test.cpp
    student_cases_test.cpp
)

target_sources(model-tests PRIVATE support/model_main.cpp)
# Only resources: a test checks that each sprite name of the rule schema has a file.
target_link_libraries(model-tests PRIVATE meadow_artwork)
meadow_depend_on_programs(app-tests)
meadow_depend_on_programs(external-tests)

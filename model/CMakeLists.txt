# One library for each group of layers, from the lowest. docs/architecture.md has the layers.
function(meadow_add_model_library name)
    qt_add_library(${name} STATIC ${ARGN})
    if(name MATCHES "^meadow_(core|engines)$")
        target_precompile_headers(${name} PRIVATE <QtCore>)
    else()
        target_precompile_headers(${name} REUSE_FROM meadow_engines)
    endif()
    if(NOT MSVC)
        # On some CPUs, mispredicted jump tables slow down netlist evaluation by a third.
        target_compile_options(${name} PRIVATE -fno-jump-tables)
    endif()
endfunction()

meadow_add_model_library(meadow_core
    core/async_delete.h
    core/background_task.cpp core/background_task.h
    core/cell_type.cpp core/cell_type.h
    core/finding_arguments.h
    core/finding_id.cpp core/finding_id.h
    core/java_random.h
    core/limits.h
    core/parallel.cpp core/parallel.h
    core/position.cpp core/position.h
    core/progress_reporter.h
    core/small_vector.h
    core/spelling_suggestion.cpp core/spelling_suggestion.h
    core/string_utils.cpp core/string_utils.h
    core/task_failure_event.h
    core/temporary_directory.h
    core/terminal_text.cpp core/terminal_text.h
    core/translations.cpp core/translations.h
    core/user_error.cpp core/user_error.h
    io/archive_reader.cpp io/archive_reader.h
    io/buffered_writer.cpp io/buffered_writer.h
    io/csv.cpp io/csv.h
    io/directory_listing.cpp io/directory_listing.h
    io/file_digest.cpp io/file_digest.h
    io/file_format.cpp io/file_format.h
    io/file_utils.cpp io/file_utils.h
    io/html.cpp io/html.h
    io/html_text.cpp io/html_text.h
    io/line_reader.cpp io/line_reader.h
    io/toml_node.cpp io/toml_node.h
    process/bubblewrap_sandbox.cpp process/bubblewrap_sandbox.h
    process/platform.cpp process/platform.h
    process/process_runner.cpp process/process_runner.h
    process/process_tree.h
    process/shell.cpp process/shell.h
)
target_sources(meadow_core PRIVATE process/process_tree_$<IF:$<PLATFORM_ID:Linux>,linux,generic>.cpp)
target_include_directories(meadow_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(meadow_core
    PUBLIC Qt6::Core
    PRIVATE LibArchive::LibArchive LibXml2::LibXml2 meadow_bundled tomlplusplus::tomlplusplus
)

meadow_add_model_library(meadow_engines
    conditions/because_clause_table.cpp conditions/because_clause_table.h
    conditions/comparison_phrases.cpp conditions/comparison_phrases.h
    conditions/comparison_shape.cpp conditions/comparison_shape.h
    conditions/condition.cpp conditions/condition.h
    conditions/condition_formatter.cpp conditions/condition_formatter.h
    conditions/condition_parser.cpp
    conditions/condition_wording.cpp conditions/condition_wording.h
    conditions/reachability.cpp conditions/reachability.h
    conditions/rule_evaluation.h
    conditions/rule_explainer.cpp conditions/rule_explainer.h
    simulation/cell_explanation.cpp simulation/cell_explanation.h
    simulation/cell_overrides.h
    simulation/initial_state.h
    simulation/lesson.cpp simulation/lesson.h
    simulation/rule_set.cpp simulation/rule_set.h
    simulation/run_config.cpp simulation/run_config.h
    simulation/run_parameters.cpp simulation/run_parameters.h
    simulation/series_downsampling.cpp simulation/series_downsampling.h
    simulation/simulation_state.cpp simulation/simulation_state.h
    simulation/simulation_time.h
    simulation/tic.h
    simulation/time_series.cpp simulation/time_series.h
    simulation/timeline.cpp simulation/timeline.h
    simulation/transition.cpp simulation/transition.h
    automaton/automaton_options.h
    automaton/automaton_rule_set.cpp automaton/automaton_rule_set.h
    automaton/automaton_state.cpp automaton/automaton_state.h
    automaton/automaton_transition.cpp automaton/automaton_transition.h
    automaton/builtin_species.cpp automaton/builtin_species.h
    automaton/linear_form.cpp automaton/linear_form.h
    automaton/living.h
    automaton/neighbors.h
    automaton/random_initializer.cpp automaton/random_initializer.h
    automaton/rule_based_living.cpp automaton/rule_based_living.h
    automaton/species.cpp automaton/species.h
    automaton/state_table.cpp automaton/state_table.h
    automaton/simd/bit_sliced_tile.cpp automaton/simd/bit_sliced_tile.h
    automaton/simd/compiled_rules.cpp automaton/simd/compiled_rules.h
    automaton/simd/netlist.h
    automaton/simd/netlist_builder.cpp automaton/simd/netlist_builder.h
    automaton/simd/simd_kernels.cpp automaton/simd/simd_kernels.h
    automaton/simd/tiled_stepper.cpp automaton/simd/tiled_stepper.h
    huglife/action.h
    huglife/builtin_creatures.cpp huglife/builtin_creatures.h
    huglife/creature.h
    huglife/creature_species.cpp huglife/creature_species.h
    huglife/energy_equation_formatter.cpp huglife/energy_equation_formatter.h
    huglife/huglife_rule_set.cpp huglife/huglife_rule_set.h
    huglife/huglife_state.cpp huglife/huglife_state.h
    huglife/huglife_step.cpp
    huglife/huglife_transition.cpp huglife/huglife_transition.h
    huglife/occupant.cpp huglife/occupant.h
    huglife/rule_based_creature.cpp huglife/rule_based_creature.h
    huglife/rule_probability.cpp huglife/rule_probability.h
    huglife/tic_explainer.cpp huglife/tic_explainer.h
    huglife/turn_queue.cpp huglife/turn_queue.h
)
target_link_libraries(meadow_engines PUBLIC meadow_core)
# Only Highway's headers are used; simd_kernels.cpp gives the reason.
target_include_directories(meadow_engines SYSTEM PUBLIC $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
# Highway includes this file again for each instruction set, so it is excluded from the unity build.
set_source_files_properties(automaton/simd/simd_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

meadow_add_model_library(meadow_formats
    rule_file/automaton_compiler.cpp rule_file/automaton_compiler.h
    rule_file/automaton_dialect.cpp rule_file/automaton_dialect.h
    rule_file/automaton_schema.cpp rule_file/automaton_schema.h
    rule_file/common_schema.cpp rule_file/common_schema.h
    rule_file/condition_number.cpp rule_file/condition_number.h
    rule_file/field_factory.cpp rule_file/field_factory.h
    rule_file/huglife_compiler.cpp rule_file/huglife_compiler.h
    rule_file/huglife_dialect.cpp rule_file/huglife_dialect.h
    rule_file/huglife_schema.cpp rule_file/huglife_schema.h
    rule_file/rule_compiler.cpp rule_file/rule_compiler.h
    rule_file/rule_dialect.cpp rule_file/rule_dialect.h
    rule_file/rule_document.cpp rule_file/rule_document.h
    rule_file/rule_editing.cpp rule_file/rule_editing.h
    rule_file/rule_file.cpp rule_file/rule_file.h
    rule_file/rule_linter.cpp rule_file/rule_linter.h
    rule_file/rule_schema.h
    rule_file/rule_serializer.cpp rule_file/rule_serializer.h
    formats/grid_reader.cpp formats/grid_reader.h
    formats/grid_row_tokenizer.cpp formats/grid_row_tokenizer.h
    formats/huglife_world_format.h
    formats/huglife_world_reader.cpp
    formats/huglife_world_writer.cpp
    formats/lesson_file.h
    formats/lesson_reader.cpp
    formats/lesson_writer.cpp
    formats/pattern_reader.cpp formats/pattern_reader.h
    formats/population_csv_writer.cpp formats/population_csv_writer.h
    formats/probe_reader.cpp formats/probe_reader.h
    formats/text_exporter.cpp formats/text_exporter.h
    formats/trace_reader.cpp formats/trace_reader.h
    formats/trace_writer.cpp formats/trace_writer.h
    formats/transcript.h
    formats/transcript_writer.cpp formats/transcript_writer.h
    formats/world_file.cpp formats/world_file.h
    formats/transcript/format_diagnostics.cpp formats/transcript/format_diagnostics.h
    formats/transcript/grid_format_detector.cpp formats/transcript/grid_format_detector.h
    formats/transcript/grid_preamble.cpp formats/transcript/grid_preamble.h
    formats/transcript/grid_shape.cpp formats/transcript/grid_shape.h
    formats/transcript/space_cell_normalizer.cpp formats/transcript/space_cell_normalizer.h
    formats/transcript/transcript_builder.cpp formats/transcript/transcript_builder.h
    formats/transcript/transcript_reader.cpp formats/transcript/transcript_reader.h
    builtin/builtin_registry.cpp builtin/builtin_registry.h
    builtin/document_loader.cpp builtin/document_loader.h
    builtin/edition.cpp builtin/edition.h
    builtin/huglife_edition.cpp builtin/huglife_edition.h
)
target_link_libraries(meadow_formats PUBLIC meadow_engines)

meadow_add_model_library(meadow_analysis
    analysis/analysis_report.cpp analysis/analysis_report.h
    analysis/analyzer.h
    analysis/criteria.h
    analysis/finding.cpp analysis/finding.h
    analysis/occurrence_counter.h
    analysis/output_reader.h
    analysis/program_output.cpp analysis/program_output.h
    analysis/inference/aligned_transcript.cpp analysis/inference/aligned_transcript.h
    analysis/inference/counterexample.cpp analysis/inference/counterexample.h
    analysis/inference/diagnosis.cpp analysis/inference/diagnosis.h
    analysis/inference/loop_diff.cpp analysis/inference/loop_diff.h
    analysis/inference/loop_hypothesis_search.cpp analysis/inference/loop_hypothesis_search.h
    analysis/inference/mutated_species_rules.h
    analysis/inference/mutation_generator.cpp analysis/inference/mutation_generator.h
    analysis/inference/mutation_type.h
    analysis/inference/observation_bitsets.cpp analysis/inference/observation_bitsets.h
    analysis/inference/observation_table.cpp analysis/inference/observation_table.h
    analysis/inference/postfix_rule_list.cpp analysis/inference/postfix_rule_list.h
    analysis/inference/predicate_table.cpp analysis/inference/predicate_table.h
    analysis/inference/program_hypothesis.cpp analysis/inference/program_hypothesis.h
    analysis/inference/rule_diff.cpp analysis/inference/rule_diff.h
    analysis/inference/rule_search.cpp analysis/inference/rule_search.h
    analysis/suite/mutants.cpp analysis/suite/mutants.h
    analysis/suite/suite_coverage.cpp analysis/suite/suite_coverage.h
    analysis/suite/test_suite_generator.cpp analysis/suite/test_suite_generator.h
    analysis/trace/child_class_check.cpp analysis/trace/child_class_check.h
    analysis/trace/edition_selection.cpp analysis/trace/edition_selection.h
    analysis/trace/likelihood_ratio.cpp analysis/trace/likelihood_ratio.h
    analysis/trace/probe_findings.cpp analysis/trace/probe_findings.h
    analysis/trace/randomness_validator.cpp analysis/trace/randomness_validator.h
    analysis/trace/tic_choice_validator.cpp analysis/trace/tic_choice_validator.h
    analysis/trace/tic_effect_validator.cpp analysis/trace/tic_effect_validator.h
    analysis/trace/tic_example.cpp analysis/trace/tic_example.h
    analysis/trace/tic_violation.cpp analysis/trace/tic_violation.h
    analysis/trace/trace_analyzer.cpp analysis/trace/trace_analyzer.h
    analysis/trace/trace_name_resolver.cpp analysis/trace/trace_name_resolver.h
    analysis/trace/trace_validator.cpp analysis/trace/trace_validator.h
    analysis/transcript/alternative_diagnoses.cpp analysis/transcript/alternative_diagnoses.h
    analysis/transcript/comparison_runs.cpp analysis/transcript/comparison_runs.h
    analysis/transcript/counterexample_selection.cpp analysis/transcript/counterexample_selection.h
    analysis/transcript/diagnosis_input.h
    analysis/transcript/diagnosis_verification.cpp analysis/transcript/diagnosis_verification.h
    analysis/transcript/difference_evidence.cpp analysis/transcript/difference_evidence.h
    analysis/transcript/error_heuristics.cpp analysis/transcript/error_heuristics.h
    analysis/transcript/printed_ages.cpp analysis/transcript/printed_ages.h
    analysis/transcript/root_error_list.cpp analysis/transcript/root_error_list.h
    analysis/transcript/smallest_failing_run.cpp analysis/transcript/smallest_failing_run.h
    analysis/transcript/streaming_compare.cpp analysis/transcript/streaming_compare.h
    analysis/transcript/text_findings.cpp analysis/transcript/text_findings.h
    analysis/transcript/transcript_alignment.cpp analysis/transcript/transcript_alignment.h
    analysis/transcript/transcript_analyzer.cpp analysis/transcript/transcript_analyzer.h
    analysis/transcript/transcript_diagnosis.cpp analysis/transcript/transcript_diagnosis.h
    analysis/transcript/unexplained_mismatches.cpp analysis/transcript/unexplained_mismatches.h
    analysis/wording/action_wording.cpp
    analysis/wording/creature_wording.cpp
    analysis/wording/finding_formatter.h
    analysis/wording/finding_wording.cpp analysis/wording/finding_wording.h
    analysis/wording/loop_wording.cpp
    analysis/wording/program_wording.cpp
    analysis/wording/report_wording.cpp analysis/wording/report_wording.h
    analysis/wording/report_writer.cpp analysis/wording/report_writer.h
    analysis/wording/species_wording.cpp
    analysis/wording/title_wording.cpp
    analysis/wording/transcript_wording.cpp
)
target_link_libraries(meadow_analysis PUBLIC meadow_formats)

meadow_add_model_library(meadow_model
    assignment/assignment.cpp assignment/assignment.h
    checking/boundary_runs.cpp checking/boundary_runs.h
    checking/creature_sources.cpp checking/creature_sources.h
    checking/file_classification.cpp checking/file_classification.h
    checking/handout_living.cpp checking/handout_living.h
    checking/java_source.cpp checking/java_source.h
    checking/lab_build.cpp checking/lab_build.h
    checking/lab_check.cpp checking/lab_check.h
    checking/lab_project.cpp checking/lab_project.h
    checking/probe_plan.cpp checking/probe_plan.h
    checking/program_check.cpp checking/program_check.h
    checking/public_report.cpp checking/public_report.h
    checking/student_program.cpp checking/student_program.h
    checking/tracer_export.cpp checking/tracer_export.h
    grading/batch_grader.cpp grading/batch_grader.h
    grading/class_files.cpp grading/class_files.h
    grading/class_layout.cpp grading/class_layout.h
    grading/feedback_page.cpp grading/feedback_page.h
    grading/gradebook.cpp grading/gradebook.h
    grading/gradebook_writer.cpp grading/gradebook_writer.h
    grading/gradescope_metadata.cpp grading/gradescope_metadata.h
    grading/gradescope_results.cpp grading/gradescope_results.h
    grading/grading_request.h
    grading/grid_svg.cpp grading/grid_svg.h
    grading/java_project.cpp grading/java_project.h
    grading/lms_names.cpp grading/lms_names.h
    grading/output_matcher.cpp grading/output_matcher.h
    grading/results_directory.cpp grading/results_directory.h
    grading/submission.cpp grading/submission.h
    grading/submission_files.cpp grading/submission_files.h
    grading/submission_loader.cpp grading/submission_loader.h
    grading/submission_runner.cpp grading/submission_runner.h
    grading/scoring/rubric.cpp grading/scoring/rubric.h
    grading/scoring/scorer.h
    grading/scoring/scoring.cpp grading/scoring/scoring.h
    grading/scoring/trace_scorer.cpp
    grading/scoring/transcript_scorer.cpp
    teaching/automaton_question_type.cpp teaching/automaton_question_type.h
    teaching/huglife_question_type.cpp teaching/huglife_question_type.h
    teaching/question.cpp teaching/question.h
    teaching/question_generator.cpp teaching/question_generator.h
    teaching/question_type.cpp teaching/question_type.h
    teaching/rule_overview.cpp teaching/rule_overview.h
    teaching/worksheet.cpp teaching/worksheet.h
    sweep/sweep_csv_writer.cpp sweep/sweep_csv_writer.h
    sweep/sweep_parameter.cpp sweep/sweep_parameter.h
    sweep/sweep_results.cpp sweep/sweep_results.h
)
target_link_libraries(meadow_model
    PUBLIC meadow_analysis
    # The target has had a namespace since version 0.8.
    PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>
)

meadow_add_model_library(meadow_session
    session/baseline_run.cpp session/baseline_run.h
    session/cell_selection.cpp session/cell_selection.h
    session/check_session.cpp session/check_session.h
    session/comparison_session.cpp session/comparison_session.h
    session/grading_session.cpp session/grading_session.h
    session/playback_controller.cpp session/playback_controller.h
    session/playback_timer.cpp session/playback_timer.h
    session/previous_rules_run.cpp session/previous_rules_run.h
    session/quiz_session.cpp session/quiz_session.h
    session/rule_edit_session.cpp session/rule_edit_session.h
    session/rule_occurrence_finder.cpp session/rule_occurrence_finder.h
    session/run_session.cpp session/run_session.h
    session/sliced_replay.h
    session/statistics_collector.cpp session/statistics_collector.h
    session/sweep_session.cpp session/sweep_session.h
    session/walkthrough.cpp session/walkthrough.h
    item_models/cell_history_model.cpp item_models/cell_history_model.h
    item_models/cell_list_model.cpp item_models/cell_list_model.h
    item_models/changes_model.cpp item_models/changes_model.h
    item_models/creature_history_model.cpp item_models/creature_history_model.h
    item_models/findings_model.cpp item_models/findings_model.h
    item_models/grades_model.cpp item_models/grades_model.h
    item_models/queue_model.cpp item_models/queue_model.h
    item_models/rule_document_table_model.cpp item_models/rule_document_table_model.h
    item_models/rule_table_model.cpp item_models/rule_table_model.h
    item_models/species_table_model.cpp item_models/species_table_model.h
    item_models/sweep_runs_model.cpp item_models/sweep_runs_model.h
)
target_link_libraries(meadow_session PUBLIC meadow_model)

# Compiled on every system, so that it stays consistent with process_tree.h.
add_library(meadow_process_tree_generic OBJECT process/process_tree_generic.cpp)
target_link_libraries(meadow_process_tree_generic PRIVATE meadow_core)

# The GUI also parses its command line with this library.
qt_add_library(meadow_commands STATIC
    check_command.cpp check_command.h
    command_line.cpp command_line.h
    compare_command.cpp compare_command.h
    console.cpp console.h
    grade_command.cpp grade_command.h
    hug_command.cpp hug_command.h
    output_guard.cpp output_guard.h
    output_options.cpp output_options.h
    report_options.cpp report_options.h
    rules_command.cpp rules_command.h
    rules_option.cpp rules_option.h
    run_arguments.cpp run_arguments.h
    run_command.cpp run_command.h
    suite_command.cpp suite_command.h
    sweep_command.cpp sweep_command.h
)
target_link_libraries(meadow_commands PUBLIC meadow_model meadow_translations PRIVATE CLI11::CLI11)

qt_add_executable(meadow-cli main.cpp)
target_link_libraries(meadow-cli PRIVATE meadow_commands)

add_subdirectory(cli)

qt_add_library(meadow_app STATIC
    action_registry.cpp action_registry.h
    action_table.cpp action_table.h
    application_factory.cpp application_factory.h
    document.cpp document.h
    examples.cpp examples.h
    launch_options.cpp launch_options.h
    main_window.cpp main_window.h
    main_window_manager.cpp main_window_manager.h
    screenshot.cpp screenshot.h
    settings.cpp settings.h
    controllers/autosave_manager.cpp controllers/autosave_manager.h
    controllers/bookmark_controller.cpp controllers/bookmark_controller.h
    controllers/compare_controller.cpp controllers/compare_controller.h
    controllers/edit_controller.cpp controllers/edit_controller.h
    controllers/experiment_controller.cpp controllers/experiment_controller.h
    controllers/export_controller.cpp controllers/export_controller.h
    controllers/file_controller.cpp controllers/file_controller.h
    controllers/help_controller.cpp controllers/help_controller.h
    controllers/presentation_mode.cpp controllers/presentation_mode.h
    controllers/teach_controller.cpp controllers/teach_controller.h
)
target_link_libraries(meadow_app PUBLIC meadow_views meadow_commands)
target_precompile_headers(meadow_app PRIVATE <QtWidgets>)

qt_add_executable(meadow WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(meadow PRIVATE meadow_app)

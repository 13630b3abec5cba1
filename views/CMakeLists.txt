# The widgets and painters that several features share.
qt_add_library(meadow_widgets STATIC
    common/action_factory.cpp common/action_factory.h
    common/dash_pattern.h
    common/file_dialogs.cpp common/file_dialogs.h
    common/flow_layout.cpp common/flow_layout.h
    common/interface_scale.cpp common/interface_scale.h
    common/message_bar.cpp common/message_bar.h
    common/message_box.cpp common/message_box.h
    common/projector_text.cpp common/projector_text.h
    common/svg_icons.cpp common/svg_icons.h
    common/table_view_utils.cpp common/table_view_utils.h
    common/text_utils.cpp common/text_utils.h
    common/theme.cpp common/theme.h
    common/theme_colors.cpp common/theme_colors.h
    common/tick_interval.h
    common/widget_factory.cpp common/widget_factory.h
    common/window_utils.cpp common/window_utils.h
    controls/bar_chart_list.cpp controls/bar_chart_list.h
    controls/cycle_range_edit.cpp controls/cycle_range_edit.h
    controls/playback_bar.cpp controls/playback_bar.h
    controls/rule_set_combo_box.cpp controls/rule_set_combo_box.h
    grid/accessible_grid.cpp grid/accessible_grid.h
    grid/brush_tool_bar.cpp grid/brush_tool_bar.h
    grid/cell_painter.cpp grid/cell_painter.h
    grid/frame_painter.cpp grid/frame_painter.h
    grid/grid_geometry.h
    grid/grid_layers.h
    grid/grid_painter.cpp grid/grid_painter.h
    grid/grid_pane.cpp grid/grid_pane.h
    grid/grid_view.cpp grid/grid_view.h
    grid/grid_viewport.cpp grid/grid_viewport.h
    charts/chart_legend.cpp charts/chart_legend.h
    charts/chart_renderable.cpp charts/chart_renderable.h
    charts/chart_view.cpp charts/chart_view.h
    charts/heat_map_view.cpp charts/heat_map_view.h
    charts/population_chart_pane.cpp charts/population_chart_pane.h
    inspector/cell_history_view.cpp inspector/cell_history_view.h
    inspector/cell_list_view.cpp inspector/cell_list_view.h
    inspector/changes_pane.cpp inspector/changes_pane.h
    inspector/creature_history_pane.cpp inspector/creature_history_pane.h
    inspector/explanation_document.cpp inspector/explanation_document.h
    inspector/explanation_pane.cpp inspector/explanation_pane.h
    inspector/explanation_view.cpp inspector/explanation_view.h
    inspector/neighborhood_diagram_painter.cpp inspector/neighborhood_diagram_painter.h
    inspector/turn_queue_view.cpp inspector/turn_queue_view.h
    export/export_dialog_base.cpp export/export_dialog_base.h
    export/export_request.cpp export/export_request.h
    export/figure_export_dialog.cpp export/figure_export_dialog.h
    export/gif_exporter.cpp export/gif_exporter.h
    export/html_run_exporter.cpp export/html_run_exporter.h
    export/html_run_page.cpp export/html_run_page.h
    export/image_export_dialog.cpp export/image_export_dialog.h
    export/image_export_requests.cpp export/image_export_requests.h
    export/printable_export_dialog.cpp export/printable_export_dialog.h
    export/renderable.cpp export/renderable.h
    export/renderable_preview.cpp export/renderable_preview.h
    export/text_export_dialog.cpp export/text_export_dialog.h
)
target_link_libraries(meadow_widgets
    PUBLIC meadow_session Qt6::Widgets
    PRIVATE meadow_artwork PkgConfig::cgif Qt6::Charts Qt6::PrintSupport Qt6::Svg
)
target_precompile_headers(meadow_widgets PRIVATE <QtWidgets>)

qt_add_library(meadow_views STATIC
    compare/check_tool_bar.cpp compare/check_tool_bar.h
    compare/compare_tool_bar.cpp compare/compare_tool_bar.h
    compare/compare_window.cpp compare/compare_window.h
    compare/findings_pane.cpp compare/findings_pane.h
    compare/findings_view.cpp compare/findings_view.h
    compare/grid_diff_pane.cpp compare/grid_diff_pane.h
    compare/mismatch_legend.cpp compare/mismatch_legend.h
    editor/condition_delegate.cpp editor/condition_delegate.h
    editor/editable_table.cpp editor/editable_table.h
    editor/line_number_text_edit.cpp editor/line_number_text_edit.h
    editor/number_drag_controller.cpp editor/number_drag_controller.h
    editor/rule_editor.cpp editor/rule_editor.h
    editor/rule_field_delegate.cpp editor/rule_field_delegate.h
    editor/rule_form_page.cpp editor/rule_form_page.h
    editor/variant_chart_pane.cpp editor/variant_chart_pane.h
    grading/assignment_form.cpp grading/assignment_form.h
    grading/grading_window.cpp grading/grading_window.h
    grading/weights_dialog.cpp grading/weights_dialog.h
    help/help_window.cpp help/help_window.h
    help/manual_page.cpp help/manual_page.h
    help/manual_view.cpp help/manual_view.h
    sweep/experiment_window.cpp sweep/experiment_window.h
    sweep/extinction_pane.cpp sweep/extinction_pane.h
    sweep/sweep_axis_editor.cpp sweep/sweep_axis_editor.h
    sweep/sweep_charts.cpp sweep/sweep_charts.h
    sweep/sweep_export_dialog.cpp sweep/sweep_export_dialog.h
    sweep/sweep_results_pane.cpp sweep/sweep_results_pane.h
    teaching/answer_bar.cpp teaching/answer_bar.h
    teaching/presentation_window.cpp teaching/presentation_window.h
    teaching/projector_window.cpp teaching/projector_window.h
    teaching/quiz_window.cpp teaching/quiz_window.h
    teaching/rule_frequency_pane.cpp teaching/rule_frequency_pane.h
    teaching/rule_overview_layout.cpp teaching/rule_overview_layout.h
    teaching/rule_overview_view.cpp teaching/rule_overview_view.h
    teaching/rule_overview_window.cpp teaching/rule_overview_window.h
    teaching/teaching_renderables.cpp teaching/teaching_renderables.h
    teaching/walkthrough_style.cpp teaching/walkthrough_style.h
    teaching/walkthrough_window.cpp teaching/walkthrough_window.h
    teaching/worksheet_answer_key.cpp teaching/worksheet_answer_key.h
    teaching/worksheet_blocks.cpp teaching/worksheet_blocks.h
    teaching/worksheet_dialog.cpp teaching/worksheet_dialog.h
    teaching/worksheet_grid_painter.cpp teaching/worksheet_grid_painter.h
    teaching/worksheet_page_layout.cpp teaching/worksheet_page_layout.h
    teaching/worksheet_pages.cpp teaching/worksheet_pages.h
    teaching/worksheet_pdf_exporter.cpp teaching/worksheet_pdf_exporter.h
    teaching/worksheet_preview.cpp teaching/worksheet_preview.h
    teaching/worksheet_rule_table.cpp teaching/worksheet_rule_table.h
    workbench/bookmark_bar.cpp workbench/bookmark_bar.h
    workbench/density_dialog.cpp workbench/density_dialog.h
    workbench/run_config_tool_bar.cpp workbench/run_config_tool_bar.h
    workbench/workbench.cpp workbench/workbench.h
)
target_link_libraries(meadow_views PUBLIC meadow_widgets PRIVATE meadow_manual Qt6::PrintSupport)
target_precompile_headers(meadow_views PRIVATE <QtWidgets>)

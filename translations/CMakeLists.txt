# English is the source language. Its file holds only the plural forms.
qt_add_library(meadow_translations STATIC)
target_link_libraries(meadow_translations PRIVATE Qt6::Core)
qt_add_lrelease(meadow_translations
    TS_FILES meadow_en.ts meadow_es.ts meadow_zh_CN.ts
    QM_FILES_OUTPUT_VARIABLE qm_files
    OPTIONS -silent
)
# Uncompressed, since decompression would dominate the run time of a short command.
qt_add_resources(meadow_translations translations
    PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${qm_files}
    OPTIONS -no-compress
)

add_custom_target(update-translations
    COMMAND ${CMAKE_COMMAND} -D LUPDATE=$<TARGET_FILE:Qt6::lupdate> -D TS_DIRECTORY=${CMAKE_CURRENT_SOURCE_DIR}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake
    VERBATIM
)

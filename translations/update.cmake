# Updates the .ts files in TS_DIRECTORY from the sources, using the lupdate executable LUPDATE.
cmake_minimum_required(VERSION 3.25)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH source_directory)

# lupdate cannot read TOML, so the strings of the bundled rules and lessons are written to a C++ stub.
file(GLOB bundled_files ${source_directory}/resources/rules/*.toml ${source_directory}/resources/lessons/*.meadow)
set(macro_calls "")
foreach(path IN LISTS bundled_files)
    file(READ ${path} text)
    string(REPLACE ";" "\\073" text "${text}") # A semicolon is CMake's list separator.
    string(REGEX REPLACE "\\[\\[species]]\nname = \"empty\"" "" text "${text}")
    string(REGEX REPLACE "\\[\\[species]]\nname = (\"[^\n]*\")\nsymbol" "species = \\1\nuncounted = \\1\nsymbol" text "${text}")
    string(REGEX REPLACE "\\[\\[species]]\nname" "species" text "${text}")
    string(REGEX MATCHALL "(species|uncounted|plural|title|says|note) = \"[^\n]*\"" entries "${text}")
    list(TRANSFORM entries REPLACE "^uncounted = (.*)" "QT_TRANSLATE_NOOP3(\"RuleText\", \\1, \"plural\")")
    list(TRANSFORM entries REPLACE "^[a-z]+ = (.*)" "QT_TRANSLATE_NOOP(\"RuleText\", \\1)")
    list(APPEND macro_calls ${entries})
endforeach()
list(JOIN macro_calls "\n" stub_text)
set(stub_file ${CMAKE_CURRENT_BINARY_DIR}/bundled_strings.cpp)
file(WRITE ${stub_file} "${stub_text}\n")

set(lupdate_command ${LUPDATE} -silent -locations none -no-obsolete -disable-heuristic sametext
    -disable-heuristic similartext -I ${source_directory}
    ${source_directory}/model ${source_directory}/views ${source_directory}/app ${stub_file})
file(GLOB translation_files ${TS_DIRECTORY}/*.ts)
list(REMOVE_ITEM translation_files ${TS_DIRECTORY}/meadow_en.ts)
execute_process(COMMAND ${lupdate_command} -ts ${translation_files} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${lupdate_command} -pluralonly -ts ${TS_DIRECTORY}/meadow_en.ts COMMAND_ERROR_IS_FATAL ANY)

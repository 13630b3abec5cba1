# Installs the runtime dependencies of the programs, except the C and C++ runtime libraries.
set(qt_prefix "@QT6_INSTALL_PREFIX@")
cmake_path(APPEND qt_prefix "@QT6_INSTALL_PLUGINS@" OUTPUT_VARIABLE qt_plugins)
cmake_path(APPEND qt_prefix "@QT6_INSTALL_TRANSLATIONS@" OUTPUT_VARIABLE qt_translations)
set(bundle_directory "${CMAKE_INSTALL_PREFIX}/lib/meadow")

set(plugins "")
foreach(plugin platforms/libqxcb platforms/libqoffscreen imageformats/libqsvg iconengines/libqsvgicon
        platforminputcontexts/libcomposeplatforminputcontextplugin
        platforminputcontexts/libibusplatforminputcontextplugin printsupport/libcupsprintersupport)
    cmake_path(GET plugin PARENT_PATH plugin_directory)
    file(INSTALL "${qt_plugins}/${plugin}.so" DESTINATION "${bundle_directory}/plugins/${plugin_directory}")
    list(APPEND plugins "${qt_plugins}/${plugin}.so")
endforeach()
file(INSTALL "${qt_translations}/qtbase_es.qm" "${qt_translations}/qtbase_zh_CN.qm" DESTINATION "${bundle_directory}/translations")
file(WRITE "${CMAKE_INSTALL_PREFIX}/@CMAKE_INSTALL_BINDIR@/qt.conf" "[Paths]\nPrefix = ../lib/meadow\n")

file(GET_RUNTIME_DEPENDENCIES
    EXECUTABLES "@CMAKE_RUNTIME_OUTPUT_DIRECTORY@/meadow" "@CMAKE_RUNTIME_OUTPUT_DIRECTORY@/meadow-cli"
    MODULES ${plugins}
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so"
    RESOLVED_DEPENDENCIES_VAR libraries
)
file(INSTALL ${libraries} DESTINATION "${bundle_directory}" FOLLOW_SYMLINK_CHAIN)

# Installs the copyright file of each bundled library's Debian package.
list(TRANSFORM libraries REPLACE ".*/" "*/")
execute_process(COMMAND dpkg-query --search ${libraries} OUTPUT_VARIABLE search_output COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[a-z0-9.+-]+:[a-z0-9]+: " packages "${search_output}")
list(TRANSFORM packages REPLACE ":.*" "")
foreach(package IN LISTS packages)
    file(REAL_PATH "/usr/share/doc/${package}/copyright" license_file)
    file(INSTALL "${license_file}" DESTINATION "${bundle_directory}/licences" RENAME "${package}")
endforeach()

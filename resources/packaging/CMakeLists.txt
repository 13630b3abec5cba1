# Install rules for three components: "cli", "gui", and "runtime", which only the TGZ archive has.
include(GNUInstallDirs)

install(TARGETS meadow-cli COMPONENT cli)
install(TARGETS meadow COMPONENT gui BUNDLE DESTINATION .)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

set(MEADOW_MAINTAINER "The Meadow developers <root@localhost>" CACHE STRING "The maintainer field of the packages")
set(application_id org.meadow.Meadow)
set(data_directory ${CMAKE_INSTALL_DATAROOTDIR})

install(FILES ${application_id}.desktop DESTINATION ${data_directory}/applications COMPONENT gui)
install(FILES ${application_id}.metainfo.xml DESTINATION ${data_directory}/metainfo COMPONENT gui)
install(FILES ${application_id}.xml DESTINATION ${data_directory}/mime/packages COMPONENT gui)
install(FILES ../meadow.svg DESTINATION ${data_directory}/icons/hicolor/scalable/apps RENAME ${application_id}.svg COMPONENT gui)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data_directory}/doc/meadow-cli COMPONENT cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data_directory}/doc/meadow-cli COMPONENT cli)

function(meadow_install_compressed source destination name component)
    set(compressed_file ${CMAKE_CURRENT_BINARY_DIR}/${component}-${name})
    add_custom_command(OUTPUT ${compressed_file} DEPENDS ${source} COMMAND gzip -9nc ${source} > ${compressed_file} VERBATIM)
    add_custom_target(${component}-${name}-file ALL DEPENDS ${compressed_file})
    install(FILES ${compressed_file} DESTINATION ${destination} RENAME ${name} COMPONENT ${component})
endfunction()

set(programs meadow meadow-cli)
set(components gui cli)
foreach(program component IN ZIP_LISTS programs components)
    meadow_install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/${program}.1 ${CMAKE_INSTALL_MANDIR}/man1 ${program}.1.gz ${component})
    meadow_install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md ${data_directory}/doc/${program} changelog.gz ${component})
    install(FILES copyright DESTINATION ${data_directory}/doc/${program} COMPONENT ${component})

    # The TGZ archive bundles libraries in lib/meadow. Unlike RUNPATH, RPATH also applies to their dependencies.
    set_target_properties(${program} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/meadow INSTALL_RPATH_USE_LINK_PATH ON)
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()

configure_file(runtime.cmake runtime.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/runtime.cmake COMPONENT runtime EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/generators.cmake)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME meadow-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT ${MEADOW_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explains and grades two classic programming assignments")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

# CPack includes this file once for each generator.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_COMPONENTS_ALL cli gui)
    set(CPACK_DEB_COMPONENT_INSTALL ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

    set(CPACK_DEBIAN_CLI_PACKAGE_NAME meadow-cli)
    set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS bubblewrap)
    set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS default-jdk-headless)
    set(CPACK_DEBIAN_CLI_DESCRIPTION "Runs foxes, rabbits and grass, and HugLife, on the command line. It says what
a student's program got wrong, and grades a whole class. It needs no display.")

    set(CPACK_DEBIAN_GUI_PACKAGE_NAME meadow)
    # Plugins are loaded at run time, so dpkg-shlibdeps cannot detect them.
    set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS "meadow-cli (= ${CPACK_PACKAGE_VERSION}), qt6-qpa-plugins")
    set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
    set(CPACK_DEBIAN_GUI_DESCRIPTION "A desktop workbench for foxes, rabbits and grass, and for HugLife. It shows why
every cell changed, and tells a student what their program got wrong.")
else()
    set(CPACK_COMPONENTS_ALL cli gui runtime)
    set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
    set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
    set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()

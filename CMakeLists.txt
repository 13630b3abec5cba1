cmake_minimum_required(VERSION 3.25)
project(Meadow VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Qt requires -fPIC, under which GCC does not inline interposable (default-visibility) functions.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg PrintSupport LinguistTools)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)
find_package(CLI11 2.1 REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(LibArchive 3.6 REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(yaml-cpp 0.7 REQUIRED)
set(CMAKE_AUTOMOC ON)
# moc reads no generated files, so it need not depend on a target's link libraries.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_compile_definitions(
    MEADOW_VERSION="${PROJECT_VERSION}"
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_CAST_FROM_ASCII
    QT_NO_CAST_TO_ASCII
    QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
)
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Java never uses fused multiply-add, and results must be bit-identical to Java's.
    add_compile_options(-ffp-contract=off)
    # Designated initializers intentionally leave fields at their default values.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
endif()

add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(resources/packaging)
add_subdirectory(translations)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

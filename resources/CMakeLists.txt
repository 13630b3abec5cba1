qt_add_library(meadow_bundled STATIC)
target_link_libraries(meadow_bundled PRIVATE Qt6::Core)
qt_add_resources(meadow_bundled bundled PREFIX / FILES
    worlds/sampleplip.world
    worlds/samplesolo.world
    worlds/strugggz.world
    pages/page.css
    pages/run.css
    pages/run.js
    pages/run_chart.js
    pages/run_grid.js
    rules/foxes-2022.toml
    rules/huglife-2019.toml
    rules/huglife-lab6.toml
    rules/huglife-lurkers.toml
    rules/jungle.toml
    rules/life.toml
    rules/wildlife.toml
    lessons/foxes.meadow
    lessons/huglife.meadow
    harness/Living.java
    harness/MeadowChoiceSampler.java
    harness/MeadowCreatureClass.java
    harness/MeadowNeighbors.java
    harness/MeadowProbe.java
    harness/MeadowReport.java
    harness/MeadowStandIn.java
    tracer/Tracer.java
)

qt_add_library(meadow_artwork STATIC)
target_link_libraries(meadow_artwork PRIVATE Qt6::Core)
qt_add_resources(meadow_artwork artwork PREFIX / FILES
    meadow.svg
    icons/add.svg
    icons/back.svg
    icons/before-after.svg
    icons/close.svg
    icons/dice.svg
    icons/down.svg
    icons/erase.svg
    icons/first.svg
    icons/fit.svg
    icons/folder.svg
    icons/follow.svg
    icons/forward.svg
    icons/last.svg
    icons/letters.svg
    icons/paint.svg
    icons/pause.svg
    icons/pin.svg
    icons/play.svg
    icons/remove.svg
    icons/rules.svg
    icons/tic-back.svg
    icons/tic-forward.svg
    icons/up.svg
    icons/zoom-in.svg
    icons/zoom-out.svg
    pictures/badger.svg
    pictures/bird.svg
    pictures/cat.svg
    pictures/clorus.svg
    pictures/deer.svg
    pictures/diamond.svg
    pictures/disc.svg
    pictures/flower.svg
    pictures/fox.svg
    pictures/grass.svg
    pictures/jaguar.svg
    pictures/plip.svg
    pictures/rabbit.svg
    pictures/square.svg
    pictures/tree.svg
    pictures/wall.svg
    pictures/wolf.svg
)

# The Help window displays the repository's Markdown files, embedded unchanged.
qt_add_library(meadow_manual STATIC)
target_link_libraries(meadow_manual PRIVATE Qt6::Core)
file(GLOB manual_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/* ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/LICENSE)
qt_add_resources(meadow_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual_files})

#include "model/automaton/builtin_species.h"
#include "model/huglife/builtin_creatures.h"
#include "tests/support/external_tools.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace meadow::test {

namespace {

/// The functions that the test scripts use. `log` appends to the result of runScript().
const char *const pageScriptPrelude = R"(
    const results = [];
    const log = (...values) => results.push(values.join(" "));
    const find = (selector) => document.querySelector(selector);
    const getTexts = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent.trim());
    const sleep = (durationMs) => new Promise((resolve) => setTimeout(resolve, durationMs));
    const pressKey = (key, target = document.body) => target.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    const clickAt = (selector, x, y) => {
        const box = find(selector).getBoundingClientRect();
        find(selector).dispatchEvent(new MouseEvent("click", {clientX: box.left + x * box.width, clientY: box.top + y * box.height}));
    };
    const getPixel = (x, y) => find("#now").getContext("2d").getImageData(x * find("#now").width, y * find("#now").height, 1, 1).data.slice(0, 3).join();
    await sleep(400);
)";

} // namespace

/// Exports a run as a web page in the GUI, and operates the page in headless Chromium.
class WebPageExportTest : public QObject
{
    Q_OBJECT

    TestDirectory m_directory;
    /// The fox starves in cycle 1, and the grass spreads.
    RunConfig m_foxConfig =
        makeConfigFromWorld(makeFoxesRules(), ".....\n.X...\n.....\n...G.\n.....", 4);
    int m_exportCount = 0;

    /// Returns the lines that `script` logs in the page of `config`, in a viewport of
    /// `viewportSize`.
    QStringList runScript(const RunConfig &config, const QByteArray &script,
                          QSize viewportSize = {1280, 720}, bool isDark = false)
    {
        WindowDriver driver(ViewState{config});
        const QString path = m_directory.filePath(QString("run%1.html").arg(++m_exportCount));
        driver.triggerMenuItem("Export an Animation");
        driver.selectComboItem(driver.findWidget<QComboBox>("subject"), "web page");
        driver.clickButton("Export…");
        driver.chooseFile(path);
        m_directory.writeFile(
            "scripted.html",
            readFile(path).replace(
                "</body>", "<script>(async () => {" + (pageScriptPrelude + script)
                               + "parent.postMessage(results.join('|'), '*'); })();</script>"));
        // Chromium has a minimum window width, but a frame has none.
        const QString frameHtml =
            QString(
                "<script>onmessage = (event) => document.title = event.data;</script><iframe src='scripted.html' width='%1' height='%2'></iframe>")
                .arg(viewportSize.width())
                .arg(viewportSize.height());
        const QString dom =
            renderDom(m_directory.writeFile("frame.html", frameHtml.toUtf8()),
                      {"--virtual-time-budget=20000",
                       QString("--blink-settings=preferredColorScheme=%1").arg(isDark ? 0 : 1)});
        return dom.section("<title>", 1).section("</title>", 0, 0).split('|');
    }

private slots:
    void playButtonAndKeysControlPlayback()
    {
        QCOMPARE(runScript(m_foxConfig, R"(
            const logState = () => log(find("#position").textContent, find("#play").getAttribute("aria-label"));
            find("#play").click(); await sleep(700); logState();
            find("#play").click(); await sleep(2000); logState();
            pressKey(" "); await sleep(3000); logState();
            find("#speed").value = "10"; pressKey(" "); await sleep(150); logState();
            pressKey("PageDown"); await sleep(1000); logState();
            pressKey(" ", find("#back")); pressKey("End", find("#cycle")); logState();
            pressKey("End"); logState();
            find("#first").click(); logState();)"),
                 QStringList({"Cycle 2 of 4 Pause", "Cycle 2 of 4 Play", "Cycle 4 of 4 Play",
                              "Cycle 1 of 4 Pause", "Cycle 2 of 4 Play", "Cycle 2 of 4 Play",
                              "Cycle 4 of 4 Play", "Cycle 0 of 4 Play"}));
    }

    void chartShowsPopulationsAndSeeks()
    {
        QCOMPARE(runScript(m_foxConfig, R"(
            log(getTexts("#legend li"));
            clickAt("#chart", 0.01, 0.5); log(find("#nowCaption").textContent, getTexts("#legend li"));
            clickAt("#chart", 0.75, 0.5); log(find("#nowCaption").textContent);
            log([...document.querySelectorAll("#chart .series")].map((line) => line.getAttribute("stroke-dasharray") + ":" + line.getAttribute("d").split("L").length));)"),
                 QStringList({"Foxes0,Rabbits0,Grass3", "Cycle 0 Foxes1,Rabbits0,Grass1", "Cycle 3",
                              "none:5,8 4:5,2 3:5"}));
    }

    void rulersFollowCoordinateSystem()
    {
        const QByteArray script = R"(
            clickAt("#now", 0.7, 0.3); pressKey("ArrowLeft");
            log(getTexts("#nowRows span"), getTexts("#nowColumns span"));
            log(getTexts("#nowRows .selected"), getTexts("#nowColumns .selected"), find("#title").textContent.match(/\(\d,\d\)/));
            log(find("#nowColumns").offsetTop < find("#now").offsetTop ? "above" : "below");)";
        QCOMPARE(runScript(m_foxConfig, script),
                 QStringList({"0,1,2,3,4 0,1,2,3,4", "1 2 (1,2)", "above"}));
        QCOMPARE(runScript({makeHugLifeRules(), 5, 2, 1}, script),
                 QStringList({"4,3,2,1,0 0,1,2,3,4", "3 2 (2,3)", "below"}));
    }

    void pageFollowsColorScheme()
    {
        const QByteArray script = R"(
            pressKey("Home");
            log(getComputedStyle(document.body).backgroundColor, getPixel(0.7, 0.3), getPixel(0.3, 0.29));)";
        // Each expected string lists the colors of the page background, an empty cell and the fox.
        QCOMPARE(runScript(m_foxConfig, script),
                 QStringList("rgb(241, 242, 240) 255,255,255 213,94,0"));
        QCOMPARE(runScript(m_foxConfig, script, {1280, 720}, true),
                 QStringList("rgb(42, 45, 50) 27,29,33 213,94,0"));
    }

    void phoneShowsGridsAndDecidingRuleWithoutScrolling_data()
    {
        QTest::addColumn<int>("gridSize");
        QTest::newRow("small grid") << 7;
        QTest::newRow("large grid") << 12;
    }

    void phoneShowsGridsAndDecidingRuleWithoutScrolling()
    {
        QFETCH(const int, gridSize);
        const QByteArray script = R"(
            const getBox = (selector) => find(selector).getBoundingClientRect();
            const isVisible = (box) => box.height > 0 && box.top >= 0 && box.bottom <= getBox("footer").top;
            let hiddenCount = 0;
            for (let row = 1; row < tables.size - 1; row++) {
                for (let column = 1; column < tables.size - 1; column++) {
                    selectCell(row, column);
                    hiddenCount += ["#before", "#now", "#reasons .match"].map(getBox).filter((box) => !isVisible(box)).length;
                }
            }
            log("hidden", hiddenCount);
            log("player rows", new Set([...find("footer").children].map((control) => control.getBoundingClientRect())
                .map((box) => Math.round((box.top + box.bottom - 2 * getBox("#play").top - 44) / 40))).size);)";
        QCOMPARE(runScript({makeFoxesRules(), gridSize, 3, 397983435}, script, {390, 844}),
                 QStringList({"hidden 0", "player rows 2"}));
    }

    void pageFitsViewport_data()
    {
        QTest::addColumn<QSize>("viewportSize");
        QTest::newRow("phone") << QSize(390, 844);
        QTest::newRow("desktop") << QSize(1280, 720);
    }

    void pageFitsViewport()
    {
        QFETCH(const QSize, viewportSize);
        const bool isWide = viewportSize.width() > viewportSize.height();
        QCOMPARE(runScript({makeFoxesRules(), 30, 5, 8}, R"(
            const getBox = (selector) => find(selector).getBoundingClientRect();
            log("overflow", document.documentElement.scrollWidth > innerWidth);
            log("large grid", getBox("#now").width > 290);
            log("side by side", getBox("#before").top === getBox("#now").top, getBox("#chart").bottom < innerHeight);
            log("reason visible", getBox("#reasons li").bottom < getBox("footer").top);
            log("play visible", getBox("#play").bottom <= innerHeight && getBox("#play").width >= 44);
            log("labels overlap", [...find("#nowColumns").children].some((label) => label.nextSibling
                && label.getBoundingClientRect().right > label.nextSibling.getBoundingClientRect().left));)",
                           viewportSize),
                 QStringList({"overflow false", "large grid true",
                              isWide ? "side by side true true" : "side by side false false",
                              "reason visible true", "play visible true", "labels overlap false"}));
    }
};

MEADOW_TEST(WebPageExportTest)

} // namespace meadow::test

#include "web_page_export_test.moc"

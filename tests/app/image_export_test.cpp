#include "model/automaton/builtin_species.h"
#include "tests/support/external_tools.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/step_gate.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace meadow::test {

/// Creates each export in the GUI, and verifies it with a third-party program.
class ImageExportTest : public QObject
{
    Q_OBJECT

    TestDirectory m_directory;
    ViewState m_singleFoxExample{makeConfigFromWorld(makeFoxesRules(), "...\n.X.\n...", 4)};

    QString exportFile(WindowDriver &driver, const QString &subject, const QString &name) const
    {
        driver.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        driver.selectComboItem(driver.findWidget<QComboBox>("subject"), subject);
        if (subject == "grid" || subject == "chart")
            driver.selectComboItem(driver.findWidget<QComboBox>("format"),
                                   name.section('.', -1).toUpper());
        driver.clickButton("Export…");
        driver.chooseFile(m_directory.filePath(name));
        return m_directory.filePath(name);
    }

    /// Returns the fraction of pixels in the image at `path` that have the fox color.
    static double measureFoxPixelFraction(QString path)
    {
        if (path.endsWith(".svg"))
            captureOutput("rsvg-convert", {"-o", path + ".png", path});
        else if (path.endsWith(".pdf"))
            captureOutput("pdftoppm", {"-png", "-singlefile", path, path});
        path += path.endsWith(".svg") || path.endsWith(".pdf") ? ".png" : "";
        const QString foxColor = QColor(makeFoxesRules()->getCellTypes().first().color).name();
        return captureOutput("convert",
                             {path, "-fuzz", "6%", "-fill", "black", "+opaque", foxColor, "-fill",
                              "white", "-opaque", foxColor, "-format", "%[fx:mean]", "info:"})
            .toDouble();
    }

private slots:
    void exportRendersGridAndChart_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char *suffix : {"png", "svg", "pdf"})
            QTest::newRow(suffix) << suffix;
    }

    void exportRendersGridAndChart()
    {
        QFETCH(const QString, suffix);
        WindowDriver driver(m_singleFoxExample);
        const QString gridPath = exportFile(driver, "grid", "grid." + suffix);
        const double foxFraction = measureFoxPixelFraction(gridPath);
        QVERIFY2(foxFraction > 0.015 && foxFraction < 0.09,
                 qPrintable(QString::number(foxFraction)));
        const QString chartPath = exportFile(driver, "chart", "chart." + suffix);
        QVERIFY(measureFoxPixelFraction(chartPath) > 0.001);
        if (suffix == "png")
            QCOMPARE(captureOutput("identify", {"-format", "%wx%h ", gridPath, chartPath}),
                     "1000x1000 1000x560 ");
        else if (suffix == "svg")
            QVERIFY(!readFile(gridPath).contains("<image")
                    && !readFile(chartPath).contains("<image"));
        else
            VERIFY_CONTAINS(extractPdfText(gridPath) + extractPdfText(chartPath),
                            QRegularExpression("Cycle 0.*Rabbits"));
    }

    void imageCanBeCopiedAndPrinted()
    {
        WindowDriver driver(m_singleFoxExample);
        driver.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        driver.findWidget<QSpinBox>("width")->setValue(321);
        driver.clickButton("Copy");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(321, 321));

        driver.pressKey(Qt::Key_Escape);
        driver.pressKey(Qt::CTRL | Qt::Key_P);
        driver.selectComboItem(driver.findWidget<QComboBox>("printers"), "PDF");
        driver.findWidget<QLineEdit>("filename")->setText(m_directory.filePath("printed.pdf"));
        driver.clickButton("Print");
        QVERIFY(measureFoxPixelFraction(m_directory.filePath("printed.pdf")) > 0.01);
    }

    void gifHasOneFramePerCycle()
    {
        WindowDriver driver(m_singleFoxExample);
        const QString gifPath = exportFile(driver, "GIF", "run.gif");
        QCOMPARE(captureOutput("identify", {"-format", "%T ", gifPath}), "50 50 50 50 50 ");
        QVERIFY(measureFoxPixelFraction(gifPath + "[0]") > 0.015);
        QCOMPARE(measureFoxPixelFraction(gifPath + "[1]"), 0);
    }

    void htmlExportStepsAndExplainsCells()
    {
        const auto rules =
            makeMutantRules({{"The rabbit dies of old age.", "</script><b>Old.</b>"}});
        WindowDriver driver(ViewState{{rules, 7, 4, 397983435}});
        QByteArray page = readFile(exportFile(driver, "web page", "run.html"));
        QVERIFY(!page.contains("http"));
        // Simulates user input: three forward steps and a click on (3,4).
        page.replace(
            "</body>",
            "<script>for (let i = 0; i < 3; i++) document.getElementById('forward').click();"
            "const grid = document.getElementById('now'), box = grid.getBoundingClientRect();"
            "grid.dispatchEvent(new MouseEvent('click', {clientX: box.left + box.width * 4.5 / 7, clientY: box.top + box.height / 2}));</script>");
        const QString renderedDom = renderDom(m_directory.writeFile("clicked.html", page));
        VERIFY_CONTAINS(
            renderedDom.left(renderedDom.indexOf("<script")),
            QRegularExpression(
                "(?s)>Cycle 4<.*Why the rabbit at \\(3,4\\) is gone</h2>.*Its age is 3, and this rule needs at least 3. &lt;/script&gt;&lt;b&gt;Old."));
    }

    void largeExportPromptsAndCancelLeavesNoFile()
    {
        const TestDirectory directory;
        StepGate gate;
        WindowDriver driver(ViewState{gate.makeConfig(30, 20'000)});
        driver.triggerMenuItem("Export an Animation");
        driver.clickButton("Export…");
        VERIFY_CONTAINS(driver.findWidget<QMessageBox>()->text(), "very large");
        driver.clickButton("Yes");
        auto *fileNameEdit = driver.findWidget<QLineEdit>("fileNameEdit");
        fileNameEdit->setText(directory.filePath("long.gif"));
        gate.closeAfterSteps(3);
        QTest::keyClick(fileNameEdit, Qt::Key_Return);
        QVERIFY(gate.waitUntilBlocked());
        QCOMPARE(driver.getLabelText("status"), "Exporting…");
        driver.clickButton("Cancel");
        gate.openGate();
        QCOMPARE(driver.getLabelText("status"), "The export was cancelled.");
        driver.clickButton("Cancel");
        QCOMPARE(directory.listFiles(), QStringList());
    }
};

MEADOW_TEST(ImageExportTest)

} // namespace meadow::test

#include "image_export_test.moc"

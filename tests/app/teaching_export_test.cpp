#include "model/automaton/builtin_species.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace meadow::test {

/// Tests the export of the explanation and of the rule overview as pictures.
class TeachingExportTest : public QObject
{
    Q_OBJECT

    TestDirectory m_directory;
    ViewState m_starvingFox{
        makeConfigFromWorld(makeFoxesRules(), "...\n.X.\n...", 2), {1}, Position{1, 1}};

    static void openExportDialog(WindowDriver &driver, const QString &subject)
    {
        driver.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        driver.selectComboItem(driver.findWidget<QComboBox>("subject"), subject);
    }

    QString exportFile(WindowDriver &driver, const QString &subject, const QString &suffix) const
    {
        const QString path = m_directory.filePath(subject + '.' + suffix);
        openExportDialog(driver, subject);
        driver.selectComboItem(driver.findWidget<QComboBox>("format"), suffix.toUpper());
        driver.clickButton("Export…");
        driver.chooseFile(path);
        return path;
    }

    static int countFoxPixels(const QImage &image)
    {
        const QColor foxColor(makeFoxesRules()->getCellTypes().first().color);
        int pixelCount = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                pixelCount += image.pixelColor(x, y) == foxColor ? 1 : 0;
        }
        return pixelCount;
    }

private slots:
    void exportContainsTextAndSprites_data()
    {
        QTest::addColumn<QString>("subject");
        QTest::addColumn<QStringList>("expectedTexts");
        QTest::newRow("explanation")
            << "explanation"
            << QStringList{"Why the fox at (1,1) is gone", "Cycle 0", "The fox starves."};
        QTest::newRow("overview") << "overview"
                                  << QStringList{"Foxes, rabbits and grass", "The rabbit starves.",
                                                 "New grass grows."};
    }

    void exportContainsTextAndSprites()
    {
        QFETCH(const QString, subject);
        QFETCH(const QStringList, expectedTexts);
        WindowDriver driver(m_starvingFox);
        const QImage image(exportFile(driver, subject, "png"));
        QCOMPARE(image.width(), 1000);
        QVERIFY(countFoxPixels(image) > 30);

        const QString svgText = QString::fromUtf8(readFile(exportFile(driver, subject, "svg")));
        QVERIFY(!svgText.contains("<image"));
        QProcess process;
        const QString pdfText =
            runProcess(process, "pdftotext", {exportFile(driver, subject, "pdf"), "-"})
                .standardOutput;
        for (const QString &expectedText : std::as_const(expectedTexts)) {
            VERIFY_CONTAINS(svgText, expectedText);
            VERIFY_CONTAINS(pdfText.simplified(), expectedText);
        }

        openExportDialog(driver, subject);
        driver.clickButton("Copy");
        QCOMPARE(QGuiApplication::clipboard()->image(), image);

        openExportDialog(driver, subject);
        driver.clickButton("Print…");
        const QString printPath = m_directory.filePath(subject + "_print.pdf");
        driver.selectComboItem(driver.findWidget<QComboBox>("printers"), "PDF");
        driver.findWidget<QLineEdit>("filename")->setText(printPath);
        driver.clickButton("Print");
        VERIFY_CONTAINS(
            QString(runProcess(process, "pdftotext", {printPath, "-"}).standardOutput).simplified(),
            expectedTexts.first());
    }
};

MEADOW_TEST(TeachingExportTest)

} // namespace meadow::test

#include "teaching_export_test.moc"

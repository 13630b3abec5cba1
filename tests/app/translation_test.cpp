#include "app/examples.h"
#include "app/settings.h"
#include "model/core/translations.h"
#include "tests/support/grading_fixtures.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QTest>
#include <QXmlStreamReader>

namespace meadow::test {

class TranslationTest : public QObject
{
    Q_OBJECT

    struct Message
    {
        QString source;
        QStringList forms;
        bool isFinished = true;
    };

    static QList<Message> readMessages(const QString &path)
    {
        QList<Message> messages;
        for (QXmlStreamReader xml(readFile(path)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                messages += {xml.readElementText()};
            } else if (xml.name() == u"translation") {
                messages.last().isFinished = !xml.attributes().hasAttribute("type");
                if (!messages.last().source.contains(QRegularExpression("%L?n")))
                    messages.last().forms += xml.readElementText();
            } else if (xml.name() == u"numerusform") {
                messages.last().forms += xml.readElementText();
            }
        }
        return messages;
    }

    /// Returns the tokens of `text` that a translation must preserve: placeholders, options, file
    /// patterns and tags.
    static QStringList extractInvariantTokens(const QString &text)
    {
        static const QRegularExpression tokenPattern(
            R"(%L?[\dn]|--[a-z][a-z-]*|\*\.\w+|</?\w+>|\{\w+\}|&(?=\S))");
        QStringList tokens;
        for (const QRegularExpressionMatch &match : tokenPattern.globalMatch(text))
            tokens += match.captured();
        tokens.sort();
        tokens.removeDuplicates();
        return tokens;
    }

    static ProcessOutput runCliWithLocale(const QString &locale, const QStringList &arguments)
    {
        QProcess process;
        return runProcess(
            process, "env",
            QStringList{"LANGUAGE=", "LC_ALL=" + locale + ".UTF-8", getProgramPath("meadow-cli")}
                + arguments);
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void everyMessageIsTranslated()
    {
        const TestDirectory directory;
        for (const Language &language : listLanguages()) {
            const QString fileName = "meadow_" + language.code + ".ts";
            directory.writeFile(fileName, readFile(getSourcePath("translations/" + fileName)));
        }
        QProcess updateProcess;
        updateProcess.setWorkingDirectory(directory.path());
        QCOMPARE(runProcess(updateProcess, MEADOW_CMAKE,
                            {"-DLUPDATE=" MEADOW_LUPDATE, "-DTS_DIRECTORY=" + directory.path(),
                             "-P", getSourcePath("translations/update.cmake")})
                     .exitCode,
                 0);

        for (const Language &language : listLanguages()) {
            const QString fileName = "meadow_" + language.code + ".ts";
            const QList<Message> messages = readMessages(directory.filePath(fileName));
            QVERIFY(messages.size() > (language.code == "en" ? 20 : 1000));
            for (const Message &message : messages) {
                const QByteArray failureMessage = (fileName + ": " + message.source).toUtf8();
                QVERIFY2(message.isFinished && !message.forms.isEmpty(), failureMessage);
                for (const QString &form : message.forms)
                    QVERIFY2(!form.isEmpty()
                                 && extractInvariantTokens(form)
                                        == extractInvariantTokens(message.source),
                             failureMessage);
            }
            QCOMPARE(readMessages(getSourcePath("translations/" + fileName)).size(),
                     messages.size());
        }
    }

    void cliUsesSystemLocale()
    {
        const TestDirectory directory;
        const QString transcriptPath = directory.writeFile(
            "20_15_7.txt",
            exportRunText({makeMutantRules({{"#G<1", "#G<2"}}), 20, 15, 7}).toUtf8());
        VERIFY_CONTAINS(runCliWithLocale("es_MX", {"compare", transcriptPath}).standardOutput,
                        "deja morir al conejo");
        VERIFY_CONTAINS(runCliWithLocale("zh_SG", {"compare", transcriptPath}).standardOutput,
                        "兔子");
        for (const char *fallbackLocale : {"de_DE", "C"})
            VERIFY_CONTAINS(
                runCliWithLocale(fallbackLocale, {"compare", transcriptPath}).standardOutput,
                "lets the rabbit die");
    }

    void outputFormatsAreLocaleIndependent()
    {
        const TestDirectory directory;
        const QString transcriptPath = directory.writeFile(
            "class/ada/20_15_7.txt",
            exportRunText({makeMutantRules({{"age>=3", "age>3"}}), 20, 15, 7}).toUtf8());
        const auto collectOutputs = [&](const QString &locale) {
            QStringList outputs;
            for (const char *arguments : {"9 4 1 --explain --ages", "99 2 1 --csv --rules jungle",
                                          "hug strugggz --seed 1 --cycles 9 --explain",
                                          "hug strugggz --seed 1 --cycles 9 --trace",
                                          "sweep --seeds 7 --vary fox.share=0.1,0.15"})
                outputs += runCliWithLocale(locale, QString(arguments).split(' ')).standardOutput;
            const QJsonObject report =
                QJsonDocument::fromJson(
                    runCliWithLocale(locale, {"compare", "--json", transcriptPath}).standardOutput)
                    .object();
            runCliWithLocale(locale, {"grade", directory.filePath("class"), "--out",
                                      directory.filePath(locale), "--run", "20", "15", "7"});
            const QMap<QString, QString> scores =
                readCsvTable(directory.filePath(locale + "/grades.csv")).value("ada");
            return outputs + report.keys() + report.value("untested").toVariant().toStringList()
                       + scores.keys()
                   << report.value("verdict").toString() << scores.value("verdict")
                   << scores.value("score");
        };
        const QStringList englishOutputs = collectOutputs("en_US");
        QVERIFY(!englishOutputs.contains(""));
        QCOMPARE(collectOutputs("es_ES"), englishOutputs);
        QCOMPARE(collectOutputs("zh_CN"), englishOutputs);
    }

    void languageChangePreservesDocument()
    {
        WindowDriver driver(listExamples().first().viewState);
        driver.triggerMenuItem("Lesson: Every Rule of Foxes");
        driver.pressKey(Qt::Key_N);
        driver.pressKey(Qt::CTRL | Qt::Key_D);
        driver.triggerMenuItem("Clear the World");
        driver.triggerMenuItem("Español");
        QCOMPARE(driver.getLabelText("bookmarkNumber"), "2 de 17");
        VERIFY_CONTAINS(driver.getLabelText("bookmarkNote"), "pasto");
        VERIFY_CONTAINS(driver.findWidget<QComboBox>("rules")->currentText(), "Zorros");
        QVERIFY(driver.getWindow().isWindowModified());
        QVERIFY(driver.getDocument().getBaselineRun().isPinned());
        QVERIFY(driver.findWidget<QWidget>("earlierGrid"));
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        VERIFY_CONTAINS(driver.getExplanationText(), "Por qué");

        driver.triggerMenuItem("简体中文");
        VERIFY_CONTAINS(driver.getExplanationText(), "草");
        QCOMPARE(loadLanguageSetting(), "zh_CN");
    }

    void languageChangePromptsBeforeDiscardingResults()
    {
        WindowDriver driver(listExamples().first().viewState);
        driver.pressKey(Qt::CTRL | Qt::Key_G);
        driver.pressKey(Qt::CTRL | Qt::Key_W);
        driver.triggerMenuItem("Español");
        driver.clickButton("Cancel");
        QCOMPARE(getInstalledLanguage(), "en");
    }
};

MEADOW_TEST(TranslationTest)

} // namespace meadow::test

#include "translation_test.moc"

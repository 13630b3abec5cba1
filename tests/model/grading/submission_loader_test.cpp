#include "model/grading/submission_loader.h"
#include "tests/support/generators.h"
#include "tests/support/grading_fixtures.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace meadow::test {

class SubmissionLoaderTest : public QObject
{
    Q_OBJECT

    static SubmissionLoader readZip(const TestDirectory &testDirectory, const QStringList &paths)
    {
        QList<std::pair<QString, QByteArray>> entries;
        for (const QString &path : paths)
            entries += {
                path,
                path.endsWith(".yml")
                    ? "submission_1:\n  :submitters:\n  - {':name': Ada, ':sid': '7'}\n  - {':name': Bo, ':email': b@x}\n"
                    : ""};
        return SubmissionLoader(testDirectory.writeFile("class.zip", makeZipArchive(entries)), {},
                                {});
    }

    /// Returns "student#id: file file" for each student, then each unassigned file prefixed with
    /// "?", then the names in each warning prefixed with "!".
    static QStringList describeSubmissions(const SubmissionLoader &loader)
    {
        QStringList lines;
        for (const Submission &submission : loader.getSubmissions()) {
            QStringList names;
            for (const SubmittedFile &file : submission.files)
                names += file.name;
            lines += submission.student + (submission.id.isEmpty() ? "" : '#' + submission.id)
                     + ": " + names.join(' ');
        }
        for (const QString &origin : loader.getUnassignedOrigins())
            lines += "? " + origin;
        for (const QString &warning : loader.getWarnings())
            lines += "! " + warning.section(": ", 1).section(". ", 0, 0);
        return lines;
    }

private slots:
    void filesAreAssignedToExpectedStudents_data()
    {
        QTest::addColumn<QStringList>("paths");
        QTest::addColumn<QStringList>("expected");
        const auto addRow = [](const QStringList &paths, const QStringList &expected) {
            QTest::newRow(qPrintable(paths.first())) << paths << expected;
        };
        addRow({"ada/src/Simulation.java"}, {"ada: src/Simulation.java"});
        addRow({"ada.lovelace.zip", "j.adams"},
               {"ada.lovelace: ada.lovelace.zip", "j.adams: j.adams"});
        addRow({"ada_20_15_7.txt", "ada_9_3_1.out", "student_01_30_30_1.txt"},
               {"ada: ada_20_15_7.txt ada_9_3_1.out", "student_01: student_01_30_30_1.txt"});
        addRow({"12_10_42_ada.txt", "12_10_420000_bo.txt", "12_10_420000_cy.txt"},
               {"ada: 12_10_42_ada.txt", "bo: 12_10_420000_bo.txt", "cy: 12_10_420000_cy.txt"});
        addRow({"<b>Zoë</b>/out.txt", "/../ada/../../x.txt", "s_2024_001/out.txt"},
               {"<b>Zoë</b>: out.txt", "ada: x.txt", "s_2024_001: out.txt"});
        addRow({"kingada_4711_90210_30_30_-1.txt", "kingada_LATE_4711_90211_30_30_1-2.txt",
                "kingada_4711_90212_Simulation-1.java"},
               {"kingada#4711: 30_30_-1.txt 30_30_1.txt Simulation.java"});
        addRow({"_303_5004_Simulation.java", "a_1_2_..", "bo_124_link.html"},
               {"303#303: Simulation.java", "a#1: a_1_2_..", "bo#124: "});
        addRow({"team_1_4101_9000100_sim.sh", "team_2_4102_9000101_lab-1.tar.gz"},
               {"team_1#4101: sim.sh", "team_2#4102: lab.tar.gz"});
        addRow({"anon_aB3_90001_out-1.txt", "anon_aB3_90002_out-2.txt",
                "LATE_anon_9f_90003_out-1.txt"},
               {"anon_9f: out.txt", "anon_aB3: out-1.txt out-2.txt"});
        addRow({"ada/CSE_4051_2027_project1.zip", "bo/CSE_4051_2027_project1.zip"},
               {"ada: CSE_4051_2027_project1.zip", "bo: CSE_4051_2027_project1.zip"});
        addRow(
            {"cse_4051_2027_ada.zip", "cse_4051_2027_bo.zip"},
            {"cse_4051_2027_ada: cse_4051_2027_ada.zip", "cse_4051_2027_bo: cse_4051_2027_bo.zip"});
        addRow({"lab/ada/img_20270105_142233_1.png", "lab/ada/img_20270106_101010_1.png",
                "lab/bo/a.txt", "scan.png"},
               {"ada: img_20270105_142233_1.png img_20270106_101010_1.png", "bo: a.txt",
                "? scan.png"});
        addRow({".Ada King_12_assignsubmission_file_/out.txt",
                "Bo_13_assignsubmission_file_out.txt",
                "__MACOSX/._Bo_13_assignsubmission_file_out.txt"},
               {".Ada King#12: out.txt", "Bo#13: out.txt"});
        addRow({"sec1/ada/a.txt", "sec1/bo/a.txt", "Section 2/ada/a.txt"},
               {"ada (sec1): a.txt", "ada (Section 2): a.txt", "bo: a.txt"});
        addRow({"monday/ada/a.txt", "monday/bo/a.txt", "friday/cy.zip", "friday/di.zip"},
               {"ada: a.txt", "bo: a.txt", "cy: cy.zip", "di: di.zip"});
        addRow({"ada/first/a.txt", "ada/second/a.txt", "bo/first/a.txt", "bo/second/a.txt"},
               {"ada: first/a.txt second/a.txt", "bo: first/a.txt second/a.txt"});
        addRow({"x/ada_11_90001_a.txt", "x/bo_12_90002_a.txt", "cy/a.txt"},
               {"ada#11: a.txt", "bo#12: a.txt", "cy: a.txt"});
        addRow({"Lab_3_a_king_attempt_2027-01-05-14-03-22_a.txt",
                "Lab_3_a_king_attempt_2027-01-05-14-03-22.txt",
                "Lab_3_bo_attempt_2027-01-05-14-03-23_b.txt"},
               {"a_king#a_king: a.txt", "bo#bo: b.txt"});
        addRow({"51-77 - Ada King - Jan 5, 2027 203 PM - a - b.txt", "index.html"},
               {"Ada King#51: a - b.txt"});
        addRow({"north/ada/a.txt", "north/bo/a.txt", "south/cy/a.txt"},
               {"ada: a.txt", "bo: a.txt", "cy: a.txt", "! north, south"});
        addRow({"east/ada_9_3_1.txt", "east/bo_9_3_1.txt", "west/cy_9_3_1.txt"},
               {"ada: ada_9_3_1.txt", "bo: bo_9_3_1.txt", "cy: cy_9_3_1.txt", "! east, west"});
        addRow({"up/ada/a.txt", "up/bo/b.pdf", "down/cy/a.txt"},
               {"down: cy/a.txt", "up: ada/a.txt bo/b.pdf", "! up, down"});
        addRow(
            {"Section 01 Monday/ada/a.txt", "Section 01 Monday/Simulation.java", "Late/bo/a.txt"},
            {"ada: a.txt", "bo: a.txt", "? Section 01 Monday/Simulation.java"});
        addRow({"ada/work/a.txt", "ada/work2/a.txt", "bo/mine/a.txt", "bo/mine copy/a.txt"},
               {"ada: work/a.txt work2/a.txt", "bo: mine/a.txt mine copy/a.txt"});
        addRow({"class/Ann/a.txt", "class/Bin/a.txt"}, {"Ann: a.txt", "Bin: a.txt"});
        addRow({"ann.zip", "bo.zip", "Living.java", "Simulation.java"},
               {"ann: ann.zip", "bo: bo.zip", "? Living.java", "? Simulation.java"});
        addRow({"cs_101_1_4103_9000103_w.zip", "cs_101_2_4104_9000104_w.zip",
                "group_2027_41050_9000105_w.zip", "ada_4106_9000106_w.zip"},
               {"ada#4106: w.zip", "cs_101_1#4103: w.zip", "cs_101_2#4104: w.zip",
                "group_2027#41050: w.zip"});
        addRow({"group_1_201_9001_w.zip", "group_2_202_9002_w.zip"},
               {"group_1#201: w.zip", "group_2#202: w.zip"});
        addRow({"lab_3_10001_ann.zip", "lab_3_10002_bo.zip"},
               {"lab_3_10001_ann: lab_3_10001_ann.zip", "lab_3_10002_bo: lab_3_10002_bo.zip"});
        addRow({"ann1.txt", "ann2.txt", "bo1.txt", "bo2.txt"},
               {"ann1: ann1.txt", "ann2: ann2.txt", "bo1: bo1.txt", "bo2: bo2.txt",
                "! ann1, ann2, bo1, bo2"});
        addRow({"export/submission_1/a.txt", "export/submission_metadata.yml"},
               {"Ada#7: a.txt", "Bo#b@x: a.txt"});
    }

    void filesAreAssignedToExpectedStudents()
    {
        QFETCH(const QStringList, paths);
        const TestDirectory testDirectory;
        QTEST(describeSubmissions(readZip(testDirectory, paths)), "expected");
    }

    void laterAttemptReplacesFileWithSameName()
    {
        const TestDirectory testDirectory;
        const SubmissionLoader loader =
            readZip(testDirectory, {"51-77 - Ada - Jan 6, 2027 915 AM/a.txt",
                                    "51-77 - Ada - Jan 5, 2027 1141 PM/a.txt",
                                    "51-77 - Ada - Jan 5, 2027 1141 PM/b.txt"});
        const TemporaryDirectory directory;
        QStringList origins;
        for (const SubmittedFile &file :
             extractSubmission(loader.getSubmissions().first(), directory, {}).files)
            origins += file.origin.section(" - ", -1);
        QCOMPARE(origins, (QStringList{"Jan 6, 2027 915 AM/a.txt", "Jan 5, 2027 1141 PM/b.txt"}));
    }

    void nestedSectionArchivesAreExtracted()
    {
        const TestDirectory testDirectory;
        testDirectory.writeFile("class/monday.zip", makeZipArchive({{"ada_11_90001_a.txt", ""},
                                                                    {"bo_12_90002_a.txt", ""}}));
        testDirectory.writeFile("class/cy.zip", makeZipArchive({{"a.txt", ""}}));
        QCOMPARE(describeSubmissions(SubmissionLoader(testDirectory.filePath("class"), {}, {})),
                 (QStringList{"ada#11: a.txt", "bo#12: a.txt", "cy: cy.zip"}));
    }

    void everyFileHasExactlyOneOwnerOrIsReported()
    {
        // %1 is the student, %2 the student's number, %3 the file's number and %4 its name.
        const QStringList layouts{"%1/%4",
                                  "%1_%2_%3_%4",
                                  "anon_A%2_%3_%4",
                                  "%1_%2_assignsubmission_file/%4",
                                  "%1_%2_assignsubmission_file_%4",
                                  "Lab 3_%1_attempt_2027-01-05-14-03-22_%4",
                                  "%2-77 - %1 - Jan 5, 2027 203 PM/%4",
                                  "submission_%2/%4",
                                  "sec%2/%1/%4"};
        const QStringList students{"ada", "bo_king", "núñez", "林", "2ateam", "cy.d"};
        const QStringList fileNames{"20_15_7.txt",
                                    "CSE_4051_2027_project1.zip",
                                    "Screenshot_2027_105_1412.png",
                                    "out-1.txt",
                                    "Simulation.java",
                                    "lab_3_2027_notes.txt",
                                    "README"};
        const QStringList unrelatedPaths{"Screenshot 1.png", "handout.pdf",   "roster.csv",
                                         ".DS_Store",        ".secret/a.txt", "__MACOSX/a"};
        QVERIFY(rc::check([&] {
            const QString layout = QStringList{"", "download/", "a/b/"}.at(generateInt(0, 2))
                                   + layouts.at(generateInt(0, int(layouts.size()) - 1));
            const int studentCount = generateInt(2, int(students.size()));
            QMap<QString, int> expectedOwners;
            for (int studentIndex = 0; studentIndex < studentCount; ++studentIndex) {
                const int firstFileIndex = generateInt(0, int(fileNames.size()) - 1);
                for (int fileOffset = generateInt(0, 2); fileOffset >= 0; --fileOffset) {
                    expectedOwners.insert(
                        QString(layout)
                            .replace("%1", students.at(studentIndex))
                            .replace("%2", QString::number(4100 + studentIndex))
                            .replace("%3", QString::number(9'000'000 + expectedOwners.size()))
                            .replace("%4", fileNames.at((firstFileIndex + fileOffset)
                                                        % fileNames.size())),
                        studentIndex);
                }
            }
            const QStringList paths =
                expectedOwners.keys()
                + unrelatedPaths.mid(generateInt(0, int(unrelatedPaths.size())), 2);
            RC_LOG() << paths.join('\n').toStdString();
            const TestDirectory testDirectory;
            const SubmissionLoader loader = readZip(testDirectory, paths);

            RC_ASSERT(loader.getSubmissions().size() == studentCount);
            QStringList reportedPaths = loader.getUnassignedOrigins() + loader.getIgnoredOrigins();
            for (const Submission &submission : loader.getSubmissions()) {
                QStringList origins;
                for (const SubmittedFile &file : submission.files)
                    origins += file.origin;
                RC_ASSERT(origins
                          == expectedOwners.keys(expectedOwners.value(origins.value(0), -1)));
                reportedPaths += origins;
            }
            RC_ASSERT(std::ranges::is_permutation(reportedPaths, paths));
        }));
    }
};

MEADOW_TEST(SubmissionLoaderTest)

} // namespace meadow::test

#include "submission_loader_test.moc"

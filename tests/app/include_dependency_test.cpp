#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QTest>

namespace meadow::test {

class IncludeDependencyTest : public QObject
{
    Q_OBJECT

    using DirectoryMap = QMap<QString, QSet<QString>>;

    /// Maps each directory of the table in docs/architecture.md to the directories that it may
    /// include: itself and the transitive closure of its row.
    static DirectoryMap readAllowList()
    {
        DirectoryMap allowList;
        const QRegularExpression rowPattern(
            R"(\n\| `((?:model|views|app)[a-z_/]*)` \|[^|]*\|([^|]*)\|)");
        for (const QRegularExpressionMatch &row :
             rowPattern.globalMatch(readFile(getSourcePath("docs/architecture.md")))) {
            const QStringList names =
                row.captured(2).split(QRegularExpression("[`, ]"), Qt::SkipEmptyParts)
                << row.captured(1);
            allowList.insert(row.captured(1), {names.begin(), names.end()});
        }
        for (const QString &intermediate : allowList.keys()) {
            const QSet<QString> reachable = allowList.value(intermediate);
            for (QSet<QString> &allowed : allowList) {
                if (allowed.contains(intermediate))
                    allowed += reachable;
            }
        }
        return allowList;
    }

    /// Returns the source files of the product by directory, both relative to the repository.
    static QMap<QString, QStringList> listSourceFiles()
    {
        QMap<QString, QStringList> paths;
        const QDir root(getSourcePath({}));
        for (const char *topDirectory : {"model", "views", "app"}) {
            for (QDirIterator it(getSourcePath(topDirectory), {"*.h", "*.cpp"}, QDir::Files,
                                 QDirIterator::Subdirectories);
                 it.hasNext();) {
                const QFileInfo file = it.nextFileInfo();
                paths[root.relativeFilePath(file.path())] += root.relativeFilePath(file.filePath());
            }
        }
        return paths;
    }

    /// Returns whether the analyzer in `directory` includes an engine that it does not analyze. The
    /// allow list permits both engines transitively, through model/rule_file.
    static bool isOtherEngine(const QString &directory, const QString &includedDirectory)
    {
        if (directory == "model/analysis/trace")
            return includedDirectory.startsWith("model/automaton");
        return directory.startsWith("model/analysis/") && includedDirectory == "model/huglife";
    }

private slots:
    void includesFollowAllowList()
    {
        const DirectoryMap allowList = readAllowList();
        const QMap<QString, QStringList> pathsByDirectory = listSourceFiles();
        QCOMPARE(allowList.keys(), pathsByDirectory.keys());
        QStringList violations;
        int includeCount = 0;
        const QRegularExpression includePattern(R"re(#include "([a-z_/]+)/\w+\.h")re");
        for (const auto &[directory, paths] : pathsByDirectory.asKeyValueRange()) {
            for (const QString &path : paths) {
                for (const QRegularExpressionMatch &include :
                     includePattern.globalMatch(readFile(getSourcePath(path)))) {
                    ++includeCount;
                    if (!allowList[directory].contains(include.captured(1))
                        || isOtherEngine(directory, include.captured(1)))
                        violations += path + ": " + include.captured();
                }
            }
        }
        QCOMPARE(violations.join('\n'), "");
        QVERIFY(includeCount > 500);
    }

    void directoriesHaveAtMost40SourceFiles()
    {
        const QMap<QString, QStringList> pathsByDirectory = listSourceFiles();
        for (const auto &[directory, paths] : pathsByDirectory.asKeyValueRange())
            QVERIFY2(paths.size() <= 40, qPrintable(directory));
    }
};

MEADOW_TEST(IncludeDependencyTest)

} // namespace meadow::test

#include "include_dependency_test.moc"

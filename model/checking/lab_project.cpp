#include "model/checking/lab_project.h"

#include "model/builtin/huglife_edition.h"
#include "model/checking/file_classification.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QDir>

namespace meadow {

namespace {

bool isPackageDirectory(const QString &name)
{
    return name.compare(u"huglife", Qt::CaseInsensitive) == 0
           || name.compare(u"creatures", Qt::CaseInsensitive) == 0;
}

LabMarkers readMarkers(const Lab &lab)
{
    const auto hasCode = [&](QStringView fileName, const QString &pattern) {
        return std::ranges::any_of(lab.simulatorSources, [&](const JavaSource &source) {
            return source.getFileName() == fileName
                   && source.containsCode(QRegularExpression(pattern));
        });
    };
    const QDir root(lab.sourceRoot);
    return {.randomEntryTakesList =
                hasCode(u"HugLifeUtils.java", uR"(\brandomEntry\s*\(\s*(java\.util\.)?List\b)"_s),
            .randomEntryTakesDeque =
                hasCode(u"HugLifeUtils.java", uR"(\brandomEntry\s*\(\s*(java\.util\.)?Deque\b)"_s),
            .readsWorldsFromPackage =
                hasCode(u"HugLife.java", uR"("huglife/"\s*\+\s*\w+\s*\+\s*"\.world")"_s),
            .mainNamesWorldFile =
                hasCode(u"HugLife.java", uR"(\bvoid\s+main\s*\([^}]*"[^"\n]+\.world")"_s),
            .isNetBeansProject = root.exists(u"nbproject"_s) || root.exists(u"../nbproject"_s)};
}

} // namespace

QString findLabSearchRoot(const QString &directory)
{
    const QDir absoluteDirectory(QDir::cleanPath(QFileInfo(directory).absoluteFilePath()));
    const bool isPackage = isPackageDirectory(absoluteDirectory.dirName())
                           && !absoluteDirectory.entryList({u"*.java"_s}, QDir::Files).isEmpty();
    return isPackage ? QFileInfo(absoluteDirectory.path()).path() : absoluteDirectory.path();
}

QStringList findSimulatorDirectories(const FilePaths &files)
{
    QStringList directories;
    for (auto it = files.keyBegin(); it != files.keyEnd(); ++it) {
        const QString directory = it->section(u'/', 0, -2);
        if (it->section(u'/', -1) == u"Creature.java"
            && files.contains(QDir::cleanPath(u"./%1/Occupant.java"_s.arg(directory))))
            directories += directory;
    }
    std::ranges::sort(directories, {}, [](const QString &directory) {
        return std::pair(directory.count(u'/'), directory);
    });
    return directories;
}

bool isLabDirectory(const QString &directory)
{
    if (directory.isEmpty() || !QFileInfo(directory).isDir())
        return false;
    const FilePaths files = listFiles(findLabSearchRoot(directory));
    const QStringList simulatorDirectories = findSimulatorDirectories(files);
    const bool hasTopLevelSource =
        std::any_of(files.keyBegin(), files.keyEnd(),
                    [](const QString &name) { return !name.contains(u'/') && isSourceCode(name); });
    return !simulatorDirectories.isEmpty()
           && (!simulatorDirectories.first().contains(u'/') || !hasTopLevelSource);
}

Lab readLab(const QString &directory)
{
    const QDir searchRoot(findLabSearchRoot(directory));
    const FilePaths files = listFiles(searchRoot.path());
    const QStringList simulatorDirectories = findSimulatorDirectories(files);
    if (simulatorDirectories.isEmpty())
        throw UserError(
            QCoreApplication::translate(
                "meadow::Lab",
                "\"%1\" is not a HugLife lab: there is no huglife/Creature.java in it or below it.")
                .arg(QDir::toNativeSeparators(directory)));
    const QString &simulatorDirectory = simulatorDirectories.first();
    if (simulatorDirectories.size() > 1
        && simulatorDirectories.at(1).count(u'/') == simulatorDirectory.count(u'/'))
        throw UserError(
            QCoreApplication::translate("meadow::Lab",
                                        "\"%1\" holds several HugLife labs: %2. Name one of them.")
                .arg(QDir::toNativeSeparators(directory), simulatorDirectories.join(u", "_s)));

    const QString sourceRoot = isPackageDirectory(simulatorDirectory.section(u'/', -1))
                                   ? simulatorDirectory.section(u'/', 0, -2)
                                   : simulatorDirectory;
    const QString prefix = sourceRoot.isEmpty() ? QString() : sourceRoot + u'/';
    Lab lab{QDir::cleanPath(searchRoot.filePath(sourceRoot))};
    FilePaths sourceFiles;
    for (const auto &[name, path] : files.asKeyValueRange()) {
        if (name.endsWith(u".jar"))
            lab.libraryPaths += path;
        else if (name.startsWith(prefix))
            sourceFiles.insert(name.mid(prefix.size()), path);
    }
    for (const JavaSource &source : readJavaSources(sourceFiles))
        (source.getDirectory() == simulatorDirectory.mid(prefix.size()) ? lab.simulatorSources
                                                                        : lab.otherSources) +=
            source;
    lab.edition = recognizeEdition(readMarkers(lab));
    return lab;
}

} // namespace meadow

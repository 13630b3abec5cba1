#include "model/builtin/huglife_edition.h"
#include "model/checking/java_source.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class JavaSourceTest : public QObject
{
    Q_OBJECT

private slots:
    void scanIgnoresCommentsLiteralsAndNestedTypes()
    {
        const JavaSource source(
            "old/plip.java",
            "// package wrong;\n/* class Wrong { */ package a.b;\nimport x.Used;\nimport static y.Z.unused;\n"
            "class Helper { String s = \"} class Text {\"; char c = '}'; class Inner { } }\nfinal public class Plip extends Used { }\n");
        QCOMPARE(source.getPackageName(), "a.b");
        QCOMPARE(source.getTypeNames(), (QStringList{"Helper", "Plip"}));
        QCOMPARE(source.getCanonicalPath(), "a/b/Plip.java");
        QCOMPARE(source.listUnusedImports().size(), 1);
        QCOMPARE(source.listUnusedImports().first().line, 4);

        const JavaSource movedSource = source.moveToPackage({}).removeImports(source.getImports());
        QCOMPARE(movedSource.getCanonicalPath(), "Plip.java");
        QCOMPARE(movedSource.getText().count('\n'), source.getText().count('\n'));
        QCOMPARE(JavaSource("A.java", "package ...; class A {").getCanonicalPath(), "A.java");
    }

    void editionRecognitionRequiresExactMarkers()
    {
        const auto recognizeName = [](const LabMarkers &markers) {
            const auto edition = recognizeEdition(markers);
            return edition ? edition->getMetadata().name : "unknown";
        };
        QCOMPARE(recognizeName({.randomEntryTakesDeque = true, .readsWorldsFromPackage = true}),
                 "huglife-2019");
        QCOMPARE(recognizeName({.randomEntryTakesList = true, .readsWorldsFromPackage = true}),
                 "huglife-lab6");
        QCOMPARE(recognizeName({.randomEntryTakesList = true,
                                .mainNamesWorldFile = true,
                                .isNetBeansProject = true}),
                 "huglife");
        QCOMPARE(recognizeName({.randomEntryTakesList = true,
                                .readsWorldsFromPackage = true,
                                .isNetBeansProject = true}),
                 "unknown");
        QCOMPARE(recognizeName({.randomEntryTakesList = true}), "unknown");
        QCOMPARE(recognizeName({.readsWorldsFromPackage = true}), "unknown");
    }
};

MEADOW_TEST(JavaSourceTest)

} // namespace meadow::test

#include "java_source_test.moc"

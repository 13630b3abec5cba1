#pragma once

#include "model/core/java_random.h"
#include "tests/support/test_files.h"

#include <QPointer>
#include <QWidget>

class QFileDialog;

namespace meadow::test {

/// Sends random mouse, keyboard and menu input to the open windows, without waiting for the
/// results. It accesses files only in its temporary directory, runs only meadow-cli or `sleep`, and
/// never prints.
class Monkey
{
public:
    explicit Monkey(qint64 seed);

    void performRandomAction(QWidget &mainWindow);
    /// Returns a random integer in [0, `bound`).
    int generateIndex(qsizetype bound) { return m_random.nextInt(static_cast<int>(bound)); }

private:
    template <typename Item>
    Item pickRandomItem(const QList<Item> &items)
    {
        return items.isEmpty() ? Item() : items.at(generateIndex(items.size()));
    }

    void completeFileDialog(QFileDialog &dialog);
    void triggerRandomAction(QWidget &window);
    void pressRandomKey(QWidget &window);
    void operateControl(QWidget &widget);
    void sendRandomMouseInput(QWidget &widget);
    QString generateFieldText(const QWidget &field);

    JavaRandom m_random;
    TestDirectory m_testDirectory;
    QStringList m_inputPaths;
};

} // namespace meadow::test

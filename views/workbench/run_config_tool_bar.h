#pragma once

#include "model/simulation/run_config.h"

#include <QToolBar>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace meadow {

/// Edits the rules, initial state, size, cycle count and seed of a run.
class RunConfigToolBar : public QToolBar
{
    Q_OBJECT

public:
    explicit RunConfigToolBar(QWidget *parent = nullptr);

    void setConfig(const RunConfig &config);
    /// Appends right-aligned buttons with text labels for `toolActions`.
    void addToolActions(const QList<QAction *> &toolActions);
    QAction *getNewSeedAction() const { return m_newSeedAction; }

signals:
    void configEdited(const meadow::RunConfig &config);
    void rulesSelected(const QString &name);
    /// Emitted when input is complete and keyboard focus can return to the workbench.
    void inputCommitted();
    void inputRejected(const QString &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void populateRuleSets();
    void populateWorlds();
    void selectRules(int index);
    void selectWorld(int index);
    void selectRandomWorld();
    void commitSeed();
    template <typename Value>
    void editConfigField(Value RunConfig::*field, Value value);

    RunConfig m_config;
    QComboBox *m_rulesComboBox;
    QComboBox *m_worldComboBox;
    QAction *m_worldComboBoxAction = nullptr;
    QSpinBox *m_sizeSpinBox;
    QSpinBox *m_cycleCountSpinBox;
    QLineEdit *m_seedEdit;
    QAction *m_newSeedAction;
};

} // namespace meadow

#pragma once

#include "model/item_models/findings_model.h"

#include <QWidget>

class QLabel;

class QPushButton;

namespace meadow {

class FindingsView;

/// Lists the report's findings and reveals the selected finding's hints one at a time.
class FindingsPane : public QWidget
{
    Q_OBJECT

public:
    explicit FindingsPane(const ComparisonSession &session, QWidget *parent = nullptr);

signals:
    /// `isUserInitiated` is false when a new report selects its initial finding automatically.
    void findingSelected(const meadow::Finding &finding, bool isUserInitiated);
    /// Emitted when the link of the suggested `run` is activated.
    void runActivated(const meadow::RunParameters &run);

private:
    void handleSelectionChange(bool isUserInitiated);
    void updateHints();

    FindingsModel *m_model;
    FindingsView *m_list;
    QLabel *m_hintsLabel;
    QPushButton *m_hintButton;
    int m_visibleHintCount = 0;
    bool m_isReloading = false;
};

} // namespace meadow

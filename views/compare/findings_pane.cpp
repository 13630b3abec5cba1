#include "views/compare/findings_pane.h"

#include "model/core/string_utils.h"
#include "views/common/widget_factory.h"
#include "views/compare/findings_view.h"

#include <QPushButton>
#include <QScopedValueRollback>

namespace meadow {

namespace {

/// Returns the row of the finding with the earliest location, because the grids initially show the
/// first error.
int findEarliestFindingRow(const FindingsModel &model)
{
    int earliestRow = 0;
    for (int row = 1; model.getFinding(row); ++row) {
        if (const std::optional<CellLocation> &location = model.getFinding(row)->location;
            location && location < model.getFinding(earliestRow)->location)
            earliestRow = row;
    }
    return earliestRow;
}

} // namespace

FindingsPane::FindingsPane(const ComparisonSession &session, QWidget *parent)
    : QWidget(parent)
    , m_model(new FindingsModel(session, this))
    , m_list(new FindingsView(*m_model))
    , m_hintsLabel(makePlainLabel())
    , m_hintButton(new QPushButton)
{
    m_hintsLabel->setObjectName("hints");
    m_hintsLabel->setWordWrap(true);
    setUpPaneLayout(this, makeHeadingLabel(tr("What Meadow found")), m_list)
        ->addWidget(m_hintButton);
    layout()->addWidget(m_hintsLabel);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { handleSelectionChange(!m_isReloading); });
    connect(m_list, &QListView::clicked, this, [this] { handleSelectionChange(true); });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        const QScopedValueRollback reloadGuard(m_isReloading, true);
        m_list->setCurrentIndex(m_model->getFinding(0)
                                    ? m_model->index(findEarliestFindingRow(*m_model))
                                    : QModelIndex());
        updateHints();
    });
    connect(&session, &ComparisonSession::initialFindingChosen, this, [this](int findingIndex) {
        const QScopedValueRollback reloadGuard(m_isReloading, true);
        m_list->setCurrentIndex(m_model->index(findingIndex));
    });
    connect(m_list, &FindingsView::runActivated, this, &FindingsPane::runActivated);
    connect(m_hintButton, &QPushButton::clicked, this, [this] {
        ++m_visibleHintCount;
        updateHints();
    });
    updateHints();
}

void FindingsPane::handleSelectionChange(bool isUserInitiated)
{
    m_visibleHintCount = 0;
    updateHints();
    if (const Finding *finding = m_model->getFinding(m_list->currentIndex().row()))
        emit findingSelected(*finding, isUserInitiated);
}

void FindingsPane::updateHints()
{
    const QStringList hints = m_model->formatHints(m_list->currentIndex().row());
    QStringList lines;
    for (const QString &hint : hints.mid(0, m_visibleHintCount))
        lines += tr("Hint %1: %2").arg(QString::number(lines.size() + 1), hint);
    m_hintsLabel->setText(lines.join(u'\n'));
    m_hintsLabel->setVisible(!lines.isEmpty());
    m_hintButton->setText(lines.isEmpty() ? tr("Give Me a &Hint") : tr("Another &Hint"));
    m_hintButton->setEnabled(lines.size() < hints.size());
}

} // namespace meadow

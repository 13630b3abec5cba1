#pragma once

#include "model/item_models/findings_model.h"

#include <QListView>

namespace meadow {

/// Lists findings and notes. Program output is in a fixed-width font, and a suggested run is a link
/// that a click or Enter activates.
class FindingsView : public QListView
{
    Q_OBJECT

public:
    explicit FindingsView(FindingsModel &model, QWidget *parent = nullptr);

    /// Returns the run of the link at `point`, in viewport coordinates.
    std::optional<RunParameters> findLinkedRun(QPoint point) const;

signals:
    void runActivated(const meadow::RunParameters &run);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    const FindingsModel &m_model;
};

} // namespace meadow

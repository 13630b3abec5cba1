#pragma once

#include "model/grading/scoring/rubric.h"

#include <QDialog>

namespace meadow {

/// Edits the weight of each rubric criterion.
class WeightsDialog : public QDialog
{
    Q_OBJECT

public:
    explicit WeightsDialog(const Rubric &rubric, QWidget *parent = nullptr);

    const Rubric &getRubric() const { return m_rubric; }

private:
    Rubric m_rubric;
};

} // namespace meadow

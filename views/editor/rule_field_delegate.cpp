#include "views/editor/rule_field_delegate.h"

#include "model/core/string_utils.h"
#include "model/item_models/rule_table_model.h"
#include "views/common/svg_icons.h"
#include "views/common/text_utils.h"
#include "views/common/theme_colors.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QHelpEvent>
#include <QLineEdit>
#include <QTimer>
#include <QToolTip>

namespace meadow {

RuleFieldDelegate::RuleFieldDelegate(RuleDocumentTableModel &model, QObject *parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
{
}

QIcon RuleFieldDelegate::makeSpriteIcon(int row, const QString &spriteName) const
{
    return makeCellTypeIcon(
        {.color = QColor(m_model.getValue(row, u"color"_s)).rgb(), .spriteName = spriteName});
}

void RuleFieldDelegate::initStyleOption(QStyleOptionViewItem *option,
                                        const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const FieldInfo &field = m_model.getField(index.column());
    const QString value = m_model.getValue(index.row(), field.key);
    if (field.key == u"when")
        option->font = makeMonospaceFont(option->font);
    if ((field.type == FieldInfo::Type::Sprite || field.type == FieldInfo::Type::Color)
        && !value.isEmpty()) {
        option->icon =
            makeSpriteIcon(index.row(), field.type == FieldInfo::Type::Sprite ? value : u"disc"_s);
        option->text.clear();
    }
    if (const QVariant isError = index.data(RuleDocumentTableModel::IsErrorRole);
        isError.isValid()) {
        const ThemeColors colors(option->palette);
        option->backgroundBrush =
            blendColors(colors.background, isError.toBool() ? colors.error : colors.warning, 0.22);
        option->icon = QApplication::style()->standardIcon(
            isError.toBool() ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxWarning);
    }
    if (!option->icon.isNull())
        option->features |= QStyleOptionViewItem::HasDecoration;
}

bool RuleFieldDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view,
                                  const QStyleOptionViewItem & /*option*/, const QModelIndex &index)
{
    const QString diagnosticText = index.data(RuleDocumentTableModel::DiagnosticRole).toString();
    QToolTip::showText(event->globalPos(),
                       diagnosticText.isEmpty() ? diagnosticText : escapeToolTip(diagnosticText),
                       view);
    return true;
}

QWidget *RuleFieldDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                                         const QModelIndex &index) const
{
    const FieldInfo &field = m_model.getField(index.column());
    if (field.type == FieldInfo::Type::Color) {
        showColorDialog(parent, index);
        return nullptr;
    }
    if (!field.choices.isEmpty())
        return createComboBox(parent, index);

    auto *lineEdit = new QLineEdit(parent);
    if (field.key == u"when") {
        lineEdit->setFont(makeMonospaceFont(lineEdit->font()));
        lineEdit->setPlaceholderText(tr("a condition"));
    }
    if (!m_model.requiresExplicitCommit(index.column()))
        connect(lineEdit, &QLineEdit::textEdited, this,
                [this, lineEdit] { emit m_self->commitData(lineEdit); });
    return lineEdit;
}

QWidget *RuleFieldDelegate::createComboBox(QWidget *parent, const QModelIndex &index) const
{
    const FieldInfo &field = m_model.getField(index.column());
    auto *comboBox = new QComboBox(parent);
    comboBox->setMaxVisibleItems(20);
    for (const auto &[value, label] : field.choices) {
        if (field.type == FieldInfo::Type::Sprite)
            comboBox->addItem(makeSpriteIcon(index.row(), value), label, value);
        else
            comboBox->addItem(RuleTableModel::tr("%1  (%2)").arg(value, label), value);
    }
    comboBox->view()->setMinimumWidth(comboBox->view()->sizeHintForColumn(0) + 24);
    connect(comboBox, &QComboBox::activated, this, [this, comboBox] {
        emit m_self->commitData(comboBox);
        emit m_self->closeEditor(comboBox);
    });
    QTimer::singleShot(0, comboBox, &QComboBox::showPopup);
    return comboBox;
}

void RuleFieldDelegate::showColorDialog(QWidget *parent, const QModelIndex &index) const
{
    auto *dialog = new QColorDialog(QColor(index.data(Qt::EditRole).toString()), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this, persistentIndex = QPersistentModelIndex(index)](const QColor &color) {
                m_model.setData(persistentIndex, color.name().toUpper(), Qt::EditRole);
            });
    dialog->open();
}

void RuleFieldDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    const QString value = index.data(Qt::EditRole).toString();
    if (auto *comboBox = qobject_cast<QComboBox *>(editor))
        comboBox->setCurrentIndex(comboBox->findData(value));
    else if (auto *lineEdit = qobject_cast<QLineEdit *>(editor);
             lineEdit && !lineEdit->isModified() && lineEdit->text() != value)
        lineEdit->setText(value);
}

void RuleFieldDelegate::setModelData(QWidget *editor, QAbstractItemModel *model,
                                     const QModelIndex &index) const
{
    const auto *comboBox = qobject_cast<QComboBox *>(editor);
    if (!comboBox)
        QStyledItemDelegate::setModelData(editor, model, index);
    else if (comboBox->currentIndex() >= 0)
        model->setData(index, comboBox->currentData());
}

} // namespace meadow

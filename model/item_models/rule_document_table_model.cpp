#include "model/item_models/rule_document_table_model.h"

#include "model/core/string_utils.h"

namespace meadow {

RuleDocumentTableModel::RuleDocumentTableModel(RuleEditSession &session, QObject *parent)
    : QAbstractTableModel(parent)
    , m_session(session)
{
    connect(&session, &RuleEditSession::documentReplaced, this,
            &RuleDocumentTableModel::reloadDocument);
    connect(&session, &RuleEditSession::diagnosticsChanged, this,
            &RuleDocumentTableModel::refreshAllCells);
}

void RuleDocumentTableModel::reloadDocument()
{
    beginResetModel();
    m_fields = listFields();
    m_rowCount = static_cast<int>(countDocumentRows());
    endResetModel();
    refreshAllCells();
}

void RuleDocumentTableModel::refreshAllCells()
{
    updateChoices(m_fields);
    if (m_rowCount > 0)
        emit dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
}

void RuleDocumentTableModel::applyStructuralEdit(const RuleDocument &document)
{
    m_session.editDocument(document);
    reloadDocument();
}

int RuleDocumentTableModel::addRow(int row)
{
    RuleDocument document = m_session.getDocument();
    row = insertDocumentRow(document, row);
    applyStructuralEdit(document);
    return row;
}

bool RuleDocumentTableModel::removeRows(int row, int count, const QModelIndex &parent)
{
    if (parent.isValid() || row < 0 || count < 1 || row + count > m_rowCount)
        return false;
    RuleDocument document = m_session.getDocument();
    removeDocumentRows(document, row, count);
    applyStructuralEdit(document);
    return true;
}

void RuleDocumentTableModel::moveRowDown(int row)
{
    if (row < 0 || row + 1 >= m_rowCount)
        return;
    RuleDocument document = m_session.getDocument();
    swapDocumentRows(document, row, row + 1);
    applyStructuralEdit(document);
}

int RuleDocumentTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int RuleDocumentTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_fields.size());
}

QVariant RuleDocumentTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const FieldInfo &info = getField(index.column());
    const QString text = getValue(index.row(), info.key);
    if (role == Qt::EditRole)
        return text;
    if (role == Qt::DisplayRole) {
        const auto choice =
            std::ranges::find(info.choices, text, &std::pair<QString, QString>::first);
        return choice == info.choices.end() ? text : formatChoice(text, choice->second);
    }
    const RuleEditSession::Diagnostic *diagnostic =
        m_session.findDiagnostic(getFieldPath(index.row(), info.key));
    if (diagnostic && role == DiagnosticRole)
        return diagnostic->message;
    return diagnostic && role == IsErrorRole ? QVariant(diagnostic->isError) : QVariant();
}

bool RuleDocumentTableModel::setData(const QModelIndex &index, const QVariant &text, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    setValue(index, text.toString(), {});
    return true;
}

void RuleDocumentTableModel::setValue(const QModelIndex &index, const QString &text,
                                      const QString &gestureId)
{
    const FieldPath fieldPath = getFieldPath(index.row(), getField(index.column()).key);
    if (text == getValue(index.row(), fieldPath.key))
        return;
    RuleDocument document = m_session.getDocument();
    setDocumentValue(document, index, text);
    m_session.editDocument(document, u"%1 %2 %3 %4"_s.arg(fieldPath.speciesIndex)
                                         .arg(fieldPath.ruleIndex)
                                         .arg(fieldPath.key, gestureId));
    refreshAllCells();
}

Qt::ItemFlags RuleDocumentTableModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return QAbstractTableModel::flags(index)
           | (isEditable(index) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant RuleDocumentTableModel::headerData(int section, Qt::Orientation orientation,
                                            int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return m_fields.value(section).label;
    return QAbstractTableModel::headerData(section, orientation, role);
}

} // namespace meadow

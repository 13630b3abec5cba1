#pragma once

#include "model/rule_file/rule_schema.h"
#include "model/session/rule_edit_session.h"

#include <QAbstractTableModel>

namespace meadow {

/// Base class of the editable tables over the document of a RuleEditSession. Each column is a
/// field.
class RuleDocumentTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        DiagnosticRole = Qt::UserRole, ///< The error or warning message for this cell.
        IsErrorRole,
    };

    const FieldInfo &getField(int column) const { return m_fields.at(column); }
    /// Returns true if partial input in `column` must not be committed, such as a name that rules
    /// reference.
    virtual bool requiresExplicitCommit(int /*column*/) const { return false; }
    /// Returns the value for `key` in `row`, even if `key` has no column.
    virtual QString getValue(int row, const QString &key) const = 0;

    /// Returns true if the first column of a new row holds a value that the user usually replaces.
    virtual bool shouldEditNewRow() const { return false; }

    /// Like setData(), but consecutive edits of `index` form one undo step only if they have the
    /// same `gestureId`.
    void setValue(const QModelIndex &index, const QString &text, const QString &gestureId);
    /// Adds a row, before `row` if the table supports insertion. Returns the index of the new row.
    int addRow(int row);
    bool removeRows(int row, int count, const QModelIndex &parent = {}) override;
    /// Swaps `row` with the next row.
    void moveRowDown(int row);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &text, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// The subclass's constructor must call reloadDocument().
    RuleDocumentTableModel(RuleEditSession &session, QObject *parent);

    const RuleDocument &getDocument() const { return m_session.getDocument(); }
    void reloadDocument();

private:
    virtual QList<FieldInfo> listFields() const = 0;
    /// Updates the choices in `fields` that depend on the values in the document.
    virtual void updateChoices(QList<FieldInfo> & /*fields*/) const {}
    virtual qsizetype countDocumentRows() const = 0;
    virtual FieldPath getFieldPath(int row, const QString &key) const = 0;
    virtual QString formatChoice(const QString &value, const QString &label) const = 0;
    virtual bool isEditable(const QModelIndex & /*index*/) const { return true; }

    // setDocumentValue() and the row functions modify `document`, a copy of the session's document.
    virtual void setDocumentValue(RuleDocument &document, const QModelIndex &index,
                                  const QString &text) const = 0;
    /// Returns the index of the inserted row.
    virtual int insertDocumentRow(RuleDocument &document, int row) const = 0;
    virtual void removeDocumentRows(RuleDocument &document, int row, int count) const = 0;
    virtual void swapDocumentRows(RuleDocument &document, int row, int otherRow) const = 0;

    void refreshAllCells();
    void applyStructuralEdit(const RuleDocument &document);

    RuleEditSession &m_session;
    QList<FieldInfo> m_fields;
    int m_rowCount = 0;
};

} // namespace meadow

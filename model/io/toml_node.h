#pragma once

#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace meadow {

/// A location in a text. `line` and `column` are 1-based; 0 means unknown.
struct SourceLocation
{
    int line = 0;
    int column = 0;
};

class ParseError : public UserError
{
public:
    ParseError(const QString &file, SourceLocation location, const QString &cause);

    SourceLocation getLocation() const { return m_location; }
    /// Returns the message without the file name and location.
    const QString &getCause() const { return m_cause; }

private:
    SourceLocation m_location;
    QString m_cause;
};

/// A TOML value with its source location; hides toml++ from the readers. Scalars are stored as
/// text. Keys match case-insensitively and in British or American spelling.
struct TomlNode
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TomlNode)

public:
    enum class Type { Scalar, List, Table };

    /// Parses `text`, skipping any title before the first key. Throws ParseError for invalid TOML.
    static TomlNode parseDocument(const QString &file, const QString &text);

    /// Returns the value of the key `name`, or null if the table has no such key.
    const TomlNode *findChild(QStringView name) const;
    const TomlNode &requireChild(QStringView name) const;
    /// Throws ParseError, with a spelling suggestion, for a key that is not in `allowedKeys`.
    void validateKeys(const QStringList &allowedKeys) const;
    /// Throws ParseError if the file's `format` is greater than `maxVersion`.
    void checkFormatVersion(int maxVersion) const;

    /// Returns the text of a scalar, or the items of a list of scalars joined by spaces.
    QString getText() const;
    qint64 getInteger(qint64 minValue, qint64 maxValue) const;
    /// Returns the tables in the list `name`; empty if the key is absent.
    const std::vector<TomlNode> &getTables(QStringView name) const;

    [[noreturn]] void throwError(const QString &cause) const
    {
        throw ParseError(file, location, cause);
    }

    QString file;
    QString key;
    SourceLocation keyLocation;
    SourceLocation location; ///< For a string, the location of its first character.
    Type type = Type::Scalar;
    QString scalar;
    std::vector<TomlNode> children;
};

/// Returns `text` as a TOML string. Text that ends in a newline becomes a multiline literal if TOML
/// allows it.
QString formatTomlString(const QString &text);

} // namespace meadow

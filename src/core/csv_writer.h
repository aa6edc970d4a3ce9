#pragma once

#include <QByteArray>
#include <QLocale>
#include <QStringList>

namespace wordhall {

/// What Excel puts between columns in a region: a semicolon wherever a comma marks decimals.
QChar csvSeparator(const QLocale& locale);
/// The same for this computer, where Windows lets the user choose another.
QChar systemCsvSeparator();

/// Builds a CSV file that a spreadsheet opens in columns, with its accents, and never runs.
class CsvWriter {
public:
    explicit CsvWriter(QChar separator = systemCsvSeparator()) : m_separator(separator) {}

    /// Text that would be taken for a formula gets a leading apostrophe.
    void addRow(const QStringList& fields);
    /// UTF-8 with a byte-order mark.
    QByteArray bytes() const;

private:
    QString cellFor(const QString& field) const;

    QChar m_separator;
    QString m_text;
};

} // namespace wordhall

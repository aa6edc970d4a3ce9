#pragma once

#include <QStringList>

namespace wordhall {

using namespace Qt::StringLiterals;

/// JSON that is written straight into text, for lists too long to hold as a document.
class JsonText {
public:
    /// Punctuation and keys, as they are.
    JsonText& operator<<(QLatin1String syntax);
    JsonText& operator<<(qint64 number);
    JsonText& operator<<(QStringView string);
    JsonText& operator<<(const QString& string) { return *this << QStringView(string); }
    JsonText& operator<<(const QStringList& strings);
    /// Begins the next item of an array, with any comma that is needed.
    JsonText& item();

    /// Whether it is time to take() and write what there is.
    bool isFull() const { return m_text.size() > 16'000; }
    /// All that has been added since the last call.
    QString take();

private:
    QString m_text;
    bool m_isAtStart = true;
};

/// QString::number() would make a string for each.
void appendNumber(QString& text, qint64 number);

} // namespace wordhall

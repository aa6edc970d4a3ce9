#pragma once

#include <QPlainTextEdit>

namespace wordhall {

/// A field for a list. A table from a spreadsheet, document or web page is pasted as its cells.
class PasteEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    using QPlainTextEdit::QPlainTextEdit;

    /// Whether something that was copied looks like a list, and not like a stray line.
    static bool holdsList(const QMimeData* copied);

    void insertFromMimeData(const QMimeData* source) override;
    /// The file that the list would be: a pasted table's own markup, until it is edited.
    QByteArray listBytes() const;

protected:
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    QString m_tableText;
    QByteArray m_tableMarkup;
};

} // namespace wordhall

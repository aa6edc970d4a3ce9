#include "ui/pages/files/paste_edit.h"

#include "formats/table_reader.h"

#include <QMimeData>

#include <algorithm>

namespace wordhall {
namespace {

bool holdsTable(const QMimeData* copied)
{
    return copied->html().contains(QLatin1String("<tr"), Qt::CaseInsensitive);
}

QString withTabsBetweenCells(const Table& table)
{
    QString text;
    for (int row = 0; row < table.rowCount(); ++row) {
        int column = 0;
        for (const Table::Cell& cell : table.cells(row)) {
            text += QString(std::max(0, cell.column - column), u'\t') +
                    cell.text.toString().simplified();
            column = cell.column;
        }
        text += u'\n';
    }
    return text;
}

} // namespace

bool PasteEdit::holdsList(const QMimeData* copied)
{
    return copied && (copied->text().trimmed().contains(u'\n') || holdsTable(copied));
}

bool PasteEdit::canInsertFromMimeData(const QMimeData* source) const
{
    return holdsTable(source) || QPlainTextEdit::canInsertFromMimeData(source);
}

void PasteEdit::insertFromMimeData(const QMimeData* source)
{
    // The copied part of a page may start with any tag.
    const QByteArray markup =
        holdsTable(source) ? "<html>" + source->html().toUtf8() : QByteArray();
    const Result<QList<NamedTable>> tables = parseTables(markup, {});
    if (!tables || tables->first().table.rowCount() == 0)
        return QPlainTextEdit::insertFromMimeData(source);
    m_tableMarkup = markup;
    m_tableText = withTabsBetweenCells(tables->first().table);
    insertPlainText(m_tableText);
}

QByteArray PasteEdit::listBytes() const
{
    const QString text = toPlainText();
    return !text.isEmpty() && text == m_tableText ? m_tableMarkup : text.toUtf8();
}

} // namespace wordhall

#include "formats/importers/document_builder.h"

#include "formats/messages.h"
#include "formats/text/text_normalizer.h"
#include "formats/text/text_scan.h"

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

// What keeping one costs, in characters.
constexpr qsizetype paragraphCost = 16;
constexpr qsizetype tableCost = 1024;

} // namespace

void DocumentBuilder::addText(QStringView text)
{
    m_source.spend(text.size());
    m_paragraph += text;
}

void DocumentBuilder::endParagraph(ParagraphKind kind)
{
    QString text = normalizedText(std::exchange(m_paragraph, {})).trimmed();
    if (!m_open.isEmpty() && m_open.last().isInCell) {
        QString& cell = m_open.last().cell;
        cell += cell.isEmpty() || text.isEmpty() ? text : u'\n' + text;
    } else if (!text.isEmpty() ||
               (!m_paragraphs.isEmpty() && !m_paragraphs.last().text.isEmpty())) {
        // An empty paragraph sets a title off.
        m_source.spend(paragraphCost);
        const bool isEmpty = text.isEmpty();
        m_paragraphs.append({std::move(text), isEmpty ? ParagraphKind::Plain : kind});
    }
}

void DocumentBuilder::startTable(const QString& name)
{
    if (!m_paragraph.isEmpty())
        endParagraph();
    m_source.spend(tableCost);
    if (m_tables.isEmpty() && !m_paragraphs.isEmpty())
        m_lineAboveTables = m_paragraphs.first().text;
    m_open.append(OpenTable{.sheet = {.name = plainLine(name)}});
}

void DocumentBuilder::endTable()
{
    if (m_open.isEmpty())
        return;
    endCell();
    if (OpenTable table = m_open.takeLast(); table.sheet.table.rowCount() > 0)
        m_tables.append(std::move(table.sheet));
}

void DocumentBuilder::startRow(int repeats)
{
    constexpr int lastLine = 1 << 30;
    if (m_open.isEmpty())
        return;
    endCell();
    OpenTable& table = m_open.last();
    table.sheet.table.startRow(table.nextLine);
    table.nextLine = std::min(table.nextLine + repeats, lastLine);
    table.column = 0;
}

void DocumentBuilder::markHeaderRow()
{
    if (!m_open.isEmpty() && m_open.last().nextLine <= 2)
        m_open.last().sheet.hints.hasHeader = true;
}

void DocumentBuilder::addColumns(int count, bool areHidden)
{
    if (m_open.isEmpty())
        return;
    QBitArray& hidden = m_open.last().hiddenColumns;
    const qsizetype first = hidden.size();
    hidden.resize(std::min<qsizetype>(first + count, Table::mostColumns));
    hidden.fill(areHidden, first, hidden.size());
}

void DocumentBuilder::startCell(int repeats)
{
    if (m_open.isEmpty())
        return;
    endCell();
    OpenTable& table = m_open.last();
    while (table.coveredUntil.value(table.column) >= table.nextLine) {
        m_source.spend(0);
        ++table.column;
    }
    m_paragraph.clear();
    table.isInCell = true;
    table.repeats = repeats;
    table.span = 1;
}

void DocumentBuilder::spanCell(int columns, int rows)
{
    if (m_open.isEmpty())
        return;
    OpenTable& table = m_open.last();
    table.span = columns;
    for (int column = 0; rows > 1 && column < columns; ++column) {
        m_source.spend(0);
        table.coveredUntil.insert(table.column + column, table.nextLine + rows - 1);
    }
}

void DocumentBuilder::endCell()
{
    constexpr int mostCopies = 32;
    if (m_open.isEmpty() || !m_open.last().isInCell)
        return;
    endParagraph();
    OpenTable& table = m_open.last();
    const QString text = std::exchange(table.cell, {});
    for (int copy = 0; !text.isEmpty() && copy < std::min(table.repeats, mostCopies); ++copy) {
        if (copy > 0)
            m_source.spend(text.size());
        if (const int column = table.column + copy;
            column >= table.hiddenColumns.size() || !table.hiddenColumns.at(column))
            table.sheet.table.addCell(column, text);
    }
    table.isInCell = false;
    skipCells(std::max(table.repeats, table.span));
}

void DocumentBuilder::skipCells(int count)
{
    if (!m_open.isEmpty())
        m_open.last().column = std::min(m_open.last().column + count, Table::mostColumns);
}

Document DocumentBuilder::finishSheets()
{
    while (!m_open.isEmpty())
        endTable();
    return {.sheets = m_tables};
}

/// One list is often cut into a table for each page or week.
QList<DocumentSheet> DocumentBuilder::joinedTables() const
{
    QList<DocumentSheet> joined;
    for (const DocumentSheet& sheet : m_tables) {
        const Table& table = sheet.table;
        Table* const last = joined.isEmpty() ? nullptr : &joined.last().table;
        const bool goesOn =
            last && last->columnCount() == table.columnCount() && last->rowCount() > 1 &&
            table.rowCount() > 1 &&
            (table.cells(0) == last->cells(0) ||
             (!sheet.hints.hasHeader && findHeaderRow(table, HeaderEvidence::Names) < 0));
        if (!goesOn) {
            joined.append(sheet);
            joined.last().name = Formats::tr("Table %1").arg(joined.size());
            continue;
        }
        for (int row = table.cells(0) == last->cells(0) ? 1 : 0; row < table.rowCount(); ++row)
            last->addRow(last->line(last->rowCount() - 1) + 1, table.cells(row));
    }
    return joined;
}

DocumentSheet DocumentBuilder::sheetOfParagraphs(bool onlyLists, QString& title) const
{
    const auto isBody = [](const Paragraph& each) {
        return each.kind != ParagraphKind::Heading && !each.text.isEmpty();
    };
    const bool hasBody = std::any_of(m_paragraphs.begin(), m_paragraphs.end(), isBody);
    DocumentSheet sheet{.name = onlyLists ? Formats::tr("Lists") : Formats::tr("All text"),
                        .linesAreItems = onlyLists};
    constexpr qsizetype mostNotices = 3;
    int line = 1;
    bool hasItems = false;
    bool hasLines = false;
    for (const Paragraph& paragraph : m_paragraphs) {
        const QString& text = paragraph.text;
        hasItems |= paragraph.kind == ParagraphKind::ListItem;
        // Among lists, a paragraph is an instruction or a heading, unless it is a stray word.
        const bool isStray =
            hasItems && !text.contains(u' ') && !text.endsWith(u':') && !startsWithCapital(text);
        const bool isAside =
            onlyLists && paragraph.kind == ParagraphKind::Plain && !text.isEmpty() && !isStray;
        const bool isHeading = paragraph.kind == ParagraphKind::Heading && hasBody;
        if (!isHeading && !isAside) {
            sheet.text += text + u'\n';
            line += int(text.count(u'\n')) + 1;
            hasLines |= !text.isEmpty();
            continue;
        }
        if (title.isEmpty() && !hasLines && !text.contains(u"__"))
            title = titleFrom(text);
        if (isHeading || (spacedWordCount(text) <= 3 && !text.endsWith(u'.')))
            sheet.passages.append({text, sheet.text.size(), line});
        if (isAside && sheet.notices.size() < mostNotices)
            sheet.notices += headingNotice(line, text);
        sheet.text += u'\n';
        ++line;
    }
    return sheet;
}

Document DocumentBuilder::finishText()
{
    endParagraph();
    Document document = finishSheets();
    document.sheets = joinedTables();
    // A table of one row is more often a place for the name and date than the list.
    const auto smallTables = std::stable_partition(
        document.sheets.begin(), document.sheets.end(),
        [](const DocumentSheet& sheet) { return sheet.table.rowCount() > 1; });
    const qsizetype listPlace = smallTables - document.sheets.begin();

    const auto isItem = [](const Paragraph& each) { return each.kind == ParagraphKind::ListItem; };
    if (std::count_if(m_paragraphs.cbegin(), m_paragraphs.cend(), isItem) > 1)
        document.sheets.insert(listPlace, sheetOfParagraphs(true, document.title));
    if (!m_paragraphs.isEmpty())
        document.sheets.append(sheetOfParagraphs(false, document.title));
    if (document.title.isEmpty() && !m_lineAboveTables.contains(u"__"))
        document.title = titleFrom(m_lineAboveTables);
    return document;
}

} // namespace wordhall
